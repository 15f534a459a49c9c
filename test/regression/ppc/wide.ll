; RUN: dagwood-llc -march=ppc32 -O0 %s -o - | FileCheck %s

; CHECK-LABEL: sum:
; CHECK: addc
; CHECK-NEXT: adde
define i64 @sum(i64 %x, i64 %y) {
  %r = add i64 %x, %y
  ret i64 %r
}

; CHECK-LABEL: decrement:
; CHECK: addic {{%.*}}, -1
; CHECK-NEXT: addme
define i64 @decrement(i64 %x) {
  %r = add i64 %x, -1
  ret i64 %r
}

; CHECK-LABEL: negation:
; CHECK: subfic {{%.*}}, 0
; CHECK-NEXT: subfze
define i64 @negation(i64 %x) {
  %r = sub i64 0, %x
  ret i64 %r
}

; CHECK-LABEL: product:
; CHECK: mulhwu
define i64 @product(i64 %x, i64 %y) {
  %r = mul i64 %x, %y
  ret i64 %r
}

; CHECK-LABEL: shift_needs_no_branch:
; CHECK-NOT: {{cmp|bl }}
; CHECK: blr
define i64 @shift_needs_no_branch(i64 %x, i64 %n) {
  %r = shl i64 %x, %n
  ret i64 %r
}

; CHECK-LABEL: rotation:
; CHECK: rotlw %
define i32 @rotation(i32 %x, i32 %n) {
  %r = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  ret i32 %r
}

; CHECK-LABEL: swap:
; CHECK: rotlwi {{%.*}}, 8
; CHECK: rlwimi {{%.*}}, 24, 0, 7
; CHECK: rlwimi {{%.*}}, 24, 16, 23
define i32 @swap(i32 %x) {
  %r = call i32 @llvm.bswap.i32(i32 %x)
  ret i32 %r
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.bswap.i32(i32)
