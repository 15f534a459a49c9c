; expect: at most 3 instructions
define i64 @zero_half(i32 %x) {
  %wide = zext i32 %x to i64
  %r = or i64 %wide, 4294967296
  ret i64 %r
}
