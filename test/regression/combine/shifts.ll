; Pairs of shifts, and extensions that meet.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s | FileCheck %s

; CHECK-LABEL: dag @merge:
; CHECK: = srl {{t[0-9]+}}, 7
; CHECK-NOT: = srl
define i32 @merge(i32 %x) {
  %a = lshr i32 %x, 3
  %b = lshr i32 %a, 4
  ret i32 %b
}

; CHECK-LABEL: dag @all_bits_gone:
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, 0{{$}}
define i32 @all_bits_gone(i32 %x) {
  %a = shl i32 %x, 20
  %b = shl i32 %a, 12
  ret i32 %b
}

; CHECK-LABEL: dag @only_the_sign_is_left:
; CHECK: = sra {{t[0-9]+}}, 31
define i32 @only_the_sign_is_left(i32 %x) {
  %a = ashr i32 %x, 20
  %b = ashr i32 %a, 20
  ret i32 %b
}

; CHECK-LABEL: dag @mask:
; CHECK: = and {{t[0-9]+}}, 4095
define i32 @mask(i32 %x) {
  %a = shl i32 %x, 20
  %b = lshr i32 %a, 20
  ret i32 %b
}

; CHECK-LABEL: dag @extend:
; CHECK: = sign_extend_inreg<i8>
define i32 @extend(i32 %x) {
  %a = shl i32 %x, 24
  %b = ashr i32 %a, 24
  ret i32 %b
}

; CHECK-LABEL: dag @sign:
; CHECK-NOT: = sra
; CHECK: = srl {{t[0-9]+}}, 31
define i32 @sign(i32 %x) {
  %a = ashr i32 %x, 5
  %b = lshr i32 %a, 31
  ret i32 %b
}

; CHECK-LABEL: dag @rotate:
; CHECK: = fshl [[X:t[0-9]+]], [[X]], 5
define i32 @rotate(i32 %x) {
  %a = shl i32 %x, 5
  %b = lshr i32 %x, 27
  %c = or i32 %b, %a
  ret i32 %c
}

; CHECK-LABEL: dag @funnel_of_zero:
; CHECK: = shl {{t[0-9]+}}, 24
define i32 @funnel_of_zero(i32 %x) {
  %a = call i32 @llvm.fshr.i32(i32 %x, i32 0, i32 8)
  ret i32 %a
}

; CHECK-LABEL: dag @round_trip:
; CHECK: [[X:t[0-9]+]]: i32 = copy_from_reg<%v0>
; CHECK-NOT: = sign_extend
; CHECK-NOT: = truncate
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, [[X]]{{$}}
define i32 @round_trip(i32 %x) {
  %a = sext i32 %x to i64
  %b = trunc i64 %a to i32
  ret i32 %b
}

; CHECK-LABEL: dag @truncate_then_extend:
; CHECK: = and {{t[0-9]+}}, 255
; CHECK-NOT: extend
define i32 @truncate_then_extend(i32 %x) {
  %a = trunc i32 %x to i8
  %b = zext i8 %a to i16
  %c = sext i16 %b to i32
  ret i32 %c
}

; CHECK-LABEL: dag @boolean_mask:
; CHECK: = setcc<ult>
; CHECK-NEXT: = sub 0, {{t[0-9]+}}
define i32 @boolean_mask(i32 %x, i32 %y) {
  %c = icmp ult i32 %x, %y
  %m = sext i1 %c to i32
  ret i32 %m
}

declare i32 @llvm.fshr.i32(i32, i32, i32)
