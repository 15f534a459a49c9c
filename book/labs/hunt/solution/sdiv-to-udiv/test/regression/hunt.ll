; The divisor must not be negative either.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s | FileCheck %s

; CHECK-LABEL: dag @went_wrong:
; CHECK: = sdiv
define i32 @went_wrong(i32 %x, i32 %y) {
  %lshr = lshr i32 %x, 1
  %or = or i32 %y, 1
  %sdiv = sdiv i32 %lshr, %or
  ret i32 %sdiv
}

; CHECK-LABEL: dag @still_fires:
; CHECK: = udiv
define i32 @still_fires(i32 %x, i32 %y) {
  %lshr = lshr i32 %x, 1
  %lshr2 = lshr i32 %y, 1
  %sdiv = sdiv i32 %lshr, %lshr2
  ret i32 %sdiv
}
