define i32 @extend(i32 %x) {
  %clear = and i32 %x, -129
  %up = shl i32 %clear, 24
  %r = ashr i32 %up, 24
  ret i32 %r
}
