target triple = "powerpc-linux-gnu"

define i64 @join(i32 %high, i32 %low) {
  %h = zext i32 %high to i64
  %l = zext i32 %low to i64
  %up = shl i64 %h, 32
  %r = or i64 %up, %l
  ret i64 %r
}
