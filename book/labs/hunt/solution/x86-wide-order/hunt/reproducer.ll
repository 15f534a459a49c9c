; The sign of a difference gives the order only if the subtraction does not overflow.
; rule: x86-wide-order
define i32 @reproducer(i64 %x, i64 %y) {
  %less = icmp slt i64 %x, %y
  %zext = zext i1 %less to i32
  ret i32 %zext
}
