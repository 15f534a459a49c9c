; Each firing is counted under its verdict, and checking changes nothing in the output.
; RUN: dagwood-llc -march=ppc32 -check-rules %s -o %t.checked 2>&1 | FileCheck %s
; RUN: dagwood-llc -march=ppc32 %s -o - | cmp - %t.checked

; CHECK:      proved reduced refuted timed-out not-modelled rule
; CHECK:      0 0 0 0 1 expand-libcall
; CHECK:      1 0 0 0 0 masked-load
; CHECK:      1 0 0 0 0 udiv-to-mul
; CHECK:      {{[0-9]+}} 0 0 0 1 (all)
; CHECK-NOT:  ppc-

define i32 @low_byte(ptr %p) {
  %word = load i32, ptr %p
  %r = and i32 %word, 255
  ret i32 %r
}

define i32 @seventh(i32 %x) {
  %r = udiv i32 %x, 7
  ret i32 %r
}

define double @remainder(double %x, double %y) {
  %r = frem double %x, %y
  ret double %r
}
