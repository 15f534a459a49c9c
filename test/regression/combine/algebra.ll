; Identities and reassociation leave a constant on the right, added last.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s | FileCheck %s

; CHECK-LABEL: dag @identity:
; CHECK: [[X:t[0-9]+]]: i32 = copy_from_reg<%v0>
; CHECK-NOT: = add
; CHECK-NOT: = mul
; CHECK-NOT: = and
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, [[X]]{{$}}
define i32 @identity(i32 %x) {
  %a = add i32 0, %x
  %b = mul i32 %a, 1
  %c = and i32 %b, -1
  ret i32 %c
}

; CHECK-LABEL: dag @absorbing:
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, 7{{$}}
define i32 @absorbing(i32 %x) {
  %a = and i32 %x, 0
  %b = add i32 %a, 7
  ret i32 %b
}

; CHECK-LABEL: dag @same_operands:
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, 0{{$}}
define i32 @same_operands(i32 %x) {
  %a = xor i32 %x, %x
  ret i32 %a
}

; CHECK-LABEL: dag @reassociate:
; CHECK: = xor {{t[0-9]+}}, 6
; CHECK-NOT: = xor
define i32 @reassociate(i32 %x) {
  %a = xor i32 %x, 12
  %b = xor i32 %a, 10
  ret i32 %b
}

; CHECK-LABEL: dag @constant_last:
; CHECK: [[SUM:t[0-9]+]]: i32 = add {{t[0-9]+}}, {{t[0-9]+}}
; CHECK-NEXT: = add [[SUM]], 7
define i32 @constant_last(i32 %x, i32 %y) {
  %a = add i32 %x, 3
  %b = add i32 %a, %y
  %c = add i32 %b, 4
  ret i32 %c
}

; CHECK-LABEL: dag @distribute:
; CHECK: = shl {{t[0-9]+}}, 2
; CHECK-NEXT: = add {{t[0-9]+}}, 12
define i32 @distribute(i32 %x) {
  %a = add i32 %x, 3
  %b = shl i32 %a, 2
  ret i32 %b
}

; CHECK-LABEL: dag @add_into_sub:
; CHECK: = sub 7, {{t[0-9]+}}
; CHECK-NOT: = add
define i32 @add_into_sub(i32 %x) {
  %a = sub i32 5, %x
  %b = add i32 %a, 2
  ret i32 %b
}

; CHECK-LABEL: dag @negated_operand:
; CHECK: = sub {{t[0-9]+}}, {{t[0-9]+}}
; CHECK-NOT: = add
define i32 @negated_operand(i32 %x, i32 %y) {
  %n = sub i32 0, %y
  %a = add i32 %n, %x
  ret i32 %a
}

; CHECK-LABEL: dag @cancel:
; CHECK: [[X:t[0-9]+]]: i32 = copy_from_reg<%v0>
; CHECK-NOT: = add
; CHECK-NOT: = sub
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, [[X]]{{$}}
define i32 @cancel(i32 %x, i32 %y) {
  %a = add i32 %y, %x
  %b = sub i32 %a, %y
  ret i32 %b
}

; CHECK-LABEL: dag @subtraction_does_not_commute:
; CHECK: = add
; CHECK: = sub
define i32 @subtraction_does_not_commute(i32 %x, i32 %y) {
  %a = add i32 %x, %y
  %b = sub i32 %y, %a
  ret i32 %b
}

; CHECK-LABEL: dag @multiply:
; CHECK: = shl {{t[0-9]+}}, 3
; CHECK-NEXT: = sub 0, {{t[0-9]+}}
define i32 @multiply(i32 %x) {
  %a = mul i32 %x, -8
  ret i32 %a
}

; CHECK-LABEL: dag @symbol_offset:
; CHECK: global_address<@table+12>
define ptr @symbol_offset() {
  %a = getelementptr i32, ptr @table, i32 3
  ret ptr %a
}

@table = external global [8 x i32]

; CHECK-LABEL: dag @missing_bits:
; CHECK: [[NOT:t[0-9]+]]: i32 = xor {{t[0-9]+}}, -1
; CHECK: [[R:t[0-9]+]]: i32 = and [[NOT]], {{t[0-9]+}}
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, [[R]]{{$}}
define i32 @missing_bits(i32 %x, i32 %y) {
  %both = and i32 %y, %x
  %lacking = xor i32 %y, %both
  ret i32 %lacking
}
