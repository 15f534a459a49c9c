; Subtraction does not commute: y - (x + y) is -x.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s | FileCheck %s

; CHECK-LABEL: dag @went_wrong:
; CHECK: = sub
define i32 @went_wrong(i32 %x, i32 %y) {
  %add = add i32 %x, %y
  %sub = sub i32 %y, %add
  ret i32 %sub
}

; CHECK-LABEL: dag @still_fires:
; CHECK-NOT: = sub
define i32 @still_fires(i32 %x, i32 %y) {
  %add = add i32 %x, %y
  %sub = sub i32 %add, %y
  ret i32 %sub
}
