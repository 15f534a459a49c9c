; With its arms exchanged, a minimum is a maximum.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s | FileCheck %s

; CHECK-LABEL: dag @went_wrong:
; CHECK: = smax
define i32 @went_wrong(i32 %x, i32 %y) {
  %slt = icmp slt i32 %x, %y
  %select = select i1 %slt, i32 %y, i32 %x
  ret i32 %select
}

; CHECK-LABEL: dag @still_fires:
; CHECK: = smin
define i32 @still_fires(i32 %x, i32 %y) {
  %slt = icmp slt i32 %x, %y
  %select = select i1 %slt, i32 %x, i32 %y
  ret i32 %select
}
