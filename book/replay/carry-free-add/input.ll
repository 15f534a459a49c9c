define i64 @add_to_high_half(i64 %x, i32 %n) {
  %wide = zext i32 %n to i64
  %high = shl i64 %wide, 32
  %r = add i64 %x, %high
  ret i64 %r
}
