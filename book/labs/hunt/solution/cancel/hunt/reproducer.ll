; Subtraction does not commute: y - (x + y) is -x.
; rule: cancel
define i32 @reproducer(i32 %x, i32 %y) {
  %add = add i32 %x, %y
  %sub = sub i32 %y, %add
  ret i32 %sub
}
