define i32 @field(i32 %x) {
  %shifted = lshr i32 %x, 5
  %r = and i32 %shifted, 63
  ret i32 %r
}
