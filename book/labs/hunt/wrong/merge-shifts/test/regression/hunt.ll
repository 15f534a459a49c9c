; An arithmetic shift leaves the sign when every bit has gone.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s | FileCheck %s

; CHECK-LABEL: dag @went_wrong:
; CHECK: = sra
define i32 @went_wrong(i32 %x) {
  %ashr = ashr i32 %x, 20
  %ashr2 = ashr i32 %ashr, 20
  ret i32 %ashr2
}
