define zeroext i1 @less(i8 signext %a, i8 signext %b, i8 signext %c, i8 signext %d) {
  %left = add i8 %a, %b
  %right = add i8 %c, %d
  %r = icmp slt i8 %left, %right
  ret i1 %r
}
