; Subtracting 3 and then 4 is one addition.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

; CHECK-LABEL: twice:
; CHECK-NOT: sub
; CHECK: addi %r3, %r3, -7
; CHECK-NEXT: blr
define i32 @twice(i32 %x) {
  %first = sub i32 %x, 3
  %second = sub i32 %first, 4
  ret i32 %second
}
