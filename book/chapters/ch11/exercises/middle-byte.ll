define i32 @middle_byte(ptr %p) {
  %word = load i32, ptr %p
  %shifted = lshr i32 %word, 16
  %r = and i32 %shifted, 255
  ret i32 %r
}
