; RUN: dagwood-llc -march=ppc32 -stop-after=lower-switches %s -o - | FileCheck %s

; Tab, newline, return and space are bits 0, 1, 4 and 23, counted from the tab.
; CHECK:      [[OFFSET:%t[0-9]+]] = sub i8 %c, 9
; CHECK-NEXT: icmp ule i8 [[OFFSET]], 23
; CHECK:      [[BIT:%t[0-9]+]] = shl i32 1,
; CHECK-NEXT: and i32 [[BIT]], 8388627
define i1 @isSpace(i8 %c) {
  switch i8 %c, label %no [ i8 9, label %yes  i8 10, label %yes  i8 13, label %yes  i8 32, label %yes ]
yes: ret i1 true
no: ret i1 false
}
