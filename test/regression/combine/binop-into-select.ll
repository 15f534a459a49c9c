; An operation on a select of constants and a constant is a select of constants.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=binop-into-select %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/binop-into-select.c
; RUN: %run-x86 %s %S/Inputs/binop-into-select.c

; CHECK-LABEL: @left:
; CHECK: select {{t[0-9]+}}, 30, 60
; CHECK-NOT: mul
; OFF-LABEL: @left:
; OFF: select {{t[0-9]+}}, 10, 20
define i32 @left(i32 %x) {
  %c = icmp slt i32 %x, 0
  %s = select i1 %c, i32 10, i32 20
  %r = mul i32 %s, 3
  ret i32 %r
}

; CHECK-LABEL: @right:
; CHECK: select {{t[0-9]+}}, 90, 80
; CHECK-NOT: sub
define i32 @right(i32 %x) {
  %c = icmp slt i32 %x, 0
  %s = select i1 %c, i32 10, i32 20
  %r = sub i32 100, %s
  ret i32 %r
}

; CHECK-LABEL: @maximum:
; CHECK: select {{t[0-9]+}}, 15, 20
; CHECK-NOT: smax
define i32 @maximum(i32 %x) {
  %c = icmp slt i32 %x, 0
  %s = select i1 %c, i32 10, i32 20
  %r = call i32 @llvm.smax.i32(i32 %s, i32 15)
  ret i32 %r
}

; CSE answers with the select that was matched, which must survive.
; CHECK-LABEL: @same_select:
; CHECK: select {{t[0-9]+}}, 10, 20
; CHECK-NOT: smin
define i32 @same_select(i32 %x) {
  %c = icmp slt i32 %x, 0
  %s = select i1 %c, i32 10, i32 20
  %r = call i32 @llvm.smin.i32(i32 %s, i32 30)
  ret i32 %r
}

; CHECK-LABEL: @zero_divisor:
; CHECK: select {{t[0-9]+}}, 0, 20
; CHECK: udiv 100,
define i32 @zero_divisor(i32 %x) {
  %c = icmp slt i32 %x, 0
  %s = select i1 %c, i32 0, i32 20
  %r = udiv i32 100, %s
  ret i32 %r
}

; CHECK-LABEL: @second_user:
; CHECK: select {{t[0-9]+}}, 10, 20
; CHECK-NOT: select
; CHECK: xor
define i32 @second_user(i32 %x) {
  %c = icmp slt i32 %x, 0
  %s = select i1 %c, i32 10, i32 20
  %other = xor i32 %s, 3
  %r = mul i32 %other, %s
  ret i32 %r
}

; CHECK-LABEL: @variable_arm:
; CHECK: select {{t[0-9]+}}, 10, t
; CHECK: xor
define i32 @variable_arm(i32 %x) {
  %c = icmp slt i32 %x, 0
  %s = select i1 %c, i32 10, i32 %x
  %r = xor i32 %s, 3
  ret i32 %r
}
