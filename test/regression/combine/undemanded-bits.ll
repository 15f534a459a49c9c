; Known and ignored bits spare masks and extensions.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 %s | FileCheck %s

; CHECK-LABEL: dag @masked_twice:
; CHECK: = srl {{t[0-9]+}}, 24
; CHECK-NOT: = and
define i32 @masked_twice(i32 %x) {
  %a = lshr i32 %x, 24
  %b = and i32 %a, 255
  ret i32 %b
}

; CHECK-LABEL: dag @all_known:
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, 0{{$}}
define i32 @all_known(i32 %x) {
  %a = shl i32 %x, 4
  %b = and i32 %a, 15
  ret i32 %b
}

; CHECK-LABEL: dag @stored_byte:
; CHECK-NOT: = and
; CHECK: = store<trunc i8>
define void @stored_byte(i32 %x, ptr %p) {
  %a = and i32 %x, 1023
  %b = trunc i32 %a to i8
  store i8 %b, ptr %p
  ret void
}

; CHECK-LABEL: dag @stored_half_needs_mask:
; CHECK: = and {{t[0-9]+}}, 1023
define void @stored_half_needs_mask(i32 %x, ptr %p) {
  %a = and i32 %x, 1023
  %b = trunc i32 %a to i16
  store i16 %b, ptr %p
  ret void
}

; CHECK-LABEL: dag @extended_by_caller:
; CHECK-NOT: sign_extend
; CHECK: = return
define i32 @extended_by_caller(i8 signext %x) {
  %a = sext i8 %x to i32
  ret i32 %a
}

; CHECK-LABEL: dag @signed_product:
; CHECK: = smul_lohi
; CHECK-NOT: mul
define i64 @signed_product(i32 %x, i32 %y) {
  %a = sext i32 %x to i64
  %b = sext i32 %y to i64
  %p = mul i64 %a, %b
  ret i64 %p
}
