; An operation on the same operands is the same node, and a constant operation is no node at all.
; RUN: dagwood-llc -march=ppc32 -O0 -stop-after=build %s -o - | FileCheck %s

; CHECK:      [[SUM:t[0-9]+]]: i32 = add
; CHECK-NEXT: [[SQUARE:t[0-9]+]]: i32 = mul [[SUM]], [[SUM]]
; CHECK-NEXT: i32 = xor [[SQUARE]], 42
define i32 @square(i32 %x, i32 %y) {
  %first = add i32 %x, %y
  %second = add i32 %x, %y
  %square = mul i32 %first, %second
  %answer = mul i32 6, 7
  %r = xor i32 %square, %answer
  ret i32 %r
}
