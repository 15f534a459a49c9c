; RUN: dagwood-llc -march=ppc32 -O0 -stop-after=lower-switches %s -o - | FileCheck %s

; The middle case is tested first, and neighbours with one target are one range.
; CHECK-LABEL: @search
; CHECK:      icmp slt i32 %x, 100
; CHECK:      icmp eq i32 %x, -5
; CHECK:      [[OFFSET:%t[0-9]+]] = sub i32 %x, 10
; CHECK-NEXT: icmp ule i32 [[OFFSET]], 2
; CHECK:      icmp eq i32 %x, 100
; CHECK:      icmp eq i32 %x, 1000
; CHECK:      phi i32 [ 1, %a ], [ 7, %b{{[0-9]+}} ], [ 7, %b{{[0-9]+}} ]{{$}}
define i32 @search(i32 %x) {
entry:
  switch i32 %x, label %out [ i32 1000, label %a  i32 10, label %a  i32 12, label %a
                              i32 -5, label %a  i32 100, label %a  i32 11, label %a ]
a:
  br label %out
out:
  %r = phi i32 [ 7, %entry ], [ 1, %a ]
  ret i32 %r
}

; When the cases cover every value, the last needs no test and the default goes.
; CHECK-LABEL: @covered
; CHECK:     icmp
; CHECK-NOT: icmp
; CHECK-NOT: ret i32 9
; CHECK:     }
define i32 @covered(i1 %x) {
  switch i1 %x, label %never [ i1 0, label %no  i1 1, label %yes ]
no:
  ret i32 0
yes:
  ret i32 1
never:
  ret i32 9
}

; Cases that agree in their low 64 bits are still different.
; CHECK-LABEL: @wide
; CHECK: icmp eq i128 %x, -18446744073709551615
; CHECK: icmp eq i128 %x, 2{{$}}
define i32 @wide(i128 %x) {
  switch i128 %x, label %no [ i128 2, label %yes  i128 -18446744073709551615, label %yes ]
no:
  ret i32 0
yes:
  ret i32 1
}
