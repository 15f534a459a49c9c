; The sign of a difference gives the order only if the subtraction does not overflow.
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s

; CHECK-LABEL: went_wrong:
; CHECK: setl
define i32 @went_wrong(i64 %x, i64 %y) {
  %less = icmp slt i64 %x, %y
  %zext = zext i1 %less to i32
  ret i32 %zext
}

; CHECK-LABEL: still_fires:
; CHECK: cmpl
; CHECK: sbbl
; CHECK: setb
define i32 @still_fires(i64 %x, i64 %y) {
  %less = icmp ult i64 %x, %y
  %zext = zext i1 %less to i32
  ret i32 %zext
}
