target triple = "powerpc-linux-gnu"

; return (x < y ? 7 : 20) == 7;
define zeroext i1 @is_seven(i32 %x, i32 %y) {
  %less = icmp slt i32 %x, %y
  %choice = select i1 %less, i32 7, i32 20
  %r = icmp eq i32 %choice, 7
  ret i1 %r
}
