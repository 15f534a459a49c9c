define i32 @shift(i32 %x) {
  %half = lshr i32 %x, 1
  %r = ashr i32 %half, 3
  ret i32 %r
}
