; Each carry of a sum of four words stays in the flag.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

; CHECK-LABEL: sum:
; CHECK: addc
; CHECK-NEXT: adde
; CHECK-NEXT: adde
; CHECK-NEXT: adde
define i128 @sum(i128 %x, i128 %y) {
  %r = add i128 %x, %y
  ret i128 %r
}
