target triple = "powerpc-linux-gnu"

define i32 @late(i32 %i) {
  %j = add i32 %i, 1
  %scaled = shl i32 %j, 2
  %zero = sub i32 %j, %j
  %r = or i32 %scaled, %zero
  ret i32 %r
}
