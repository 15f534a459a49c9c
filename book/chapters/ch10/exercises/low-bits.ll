target triple = "powerpc-linux-gnu"

define i32 @two(i32 %x) {
  %scaled = shl i32 %x, 2
  %sum = add i32 %scaled, 5
  %r = and i32 %sum, 3
  ret i32 %r
}

define i32 @three(i32 %x) {
  %scaled = shl i32 %x, 2
  %sum = add i32 %scaled, 5
  %r = and i32 %sum, 7
  ret i32 %r
}
