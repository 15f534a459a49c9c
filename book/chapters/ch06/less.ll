target triple = "powerpc-linux-gnu"

define i32 @less(i8 signext %x, i8 signext %y) {
  %less = icmp slt i8 %x, %y
  %result = zext i1 %less to i32
  ret i32 %result
}
