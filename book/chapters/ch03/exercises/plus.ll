target triple = "powerpc-unknown-linux-gnu"

define i32 @small(i32 %x) {
  %sum = add i32 %x, 100
  ret i32 %sum
}

define i32 @round(i32 %x) {
  %sum = add i32 %x, 65536
  ret i32 %sum
}

define i32 @awkward(i32 %x) {
  %sum = add i32 %x, 98304
  ret i32 %sum
}
