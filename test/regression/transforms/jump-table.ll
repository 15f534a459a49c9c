; RUN: dagwood-llc -march=ppc32 -stop-after=lower-switches %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=lower-switches -disable-rule=jump-table %s -o - | not grep 'jump table'

; The hole at 13 leads to the default, and the far case stays out of the table.
; CHECK:      [[OFFSET:%t[0-9]+]] = sub i64 %x, 10
; CHECK-NEXT: icmp ule i64 [[OFFSET]], 4
; CHECK:      [[INDEX:%t[0-9]+]] = trunc i64 [[OFFSET]] to i32
; CHECK-NEXT: switch i32 [[INDEX]], label %a [ ; jump table
; CHECK-NEXT:   i32 1, label %b
; CHECK-NEXT:   i32 2, label %c
; CHECK-NEXT:   i32 3, label %other
; CHECK-NEXT:   i32 4, label %d
; CHECK-NEXT: ]
; CHECK:      icmp eq i64 %x, 5000
define i32 @f(i64 %x) {
  switch i64 %x, label %other [ i64 10, label %a  i64 11, label %b  i64 12, label %c
                                i64 14, label %d  i64 5000, label %a ]
a: ret i32 1
b: ret i32 2
c: ret i32 3
d: ret i32 4
other: ret i32 0
}
