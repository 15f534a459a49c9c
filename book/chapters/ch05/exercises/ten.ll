target triple = "powerpc-linux-gnu"

define internal fastcc i32 @last_two(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e,
                                     i32 %f, i32 %g, i32 %h, i32 %i, i32 %j) {
  %array = alloca [10 x i32]
  store volatile i32 0, ptr %array
  %sum = add i32 %i, %j
  ret i32 %sum
}

define i32 @main() {
  %sum = call fastcc i32 @last_two(i32 1, i32 2, i32 3, i32 4, i32 5,
                                   i32 6, i32 7, i32 8, i32 9, i32 10)
  ret i32 %sum
}
