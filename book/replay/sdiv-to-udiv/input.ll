define i32 @divide(i32 %x, i32 %y) {
  %a = lshr i32 %x, 1
  %b = lshr i32 %y, 1
  %quotient = sdiv i32 %a, %b
  %r = sdiv i32 %quotient, 8
  ret i32 %r
}
