; The complemented operand may come first, and then the other one is kept.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

; CHECK-LABEL: went_wrong:
; CHECK-NOT: not
; CHECK: andc %r3, %r4, %r3
define i32 @went_wrong(i32 %x, i32 %y) {
  %not = xor i32 %x, -1
  %and = and i32 %not, %y
  ret i32 %and
}

; CHECK-LABEL: still_fires:
; CHECK: andc %r3, %r3, %r4
define i32 @still_fires(i32 %x, i32 %y) {
  %not = xor i32 %y, -1
  %and = and i32 %x, %not
  ret i32 %and
}
