target triple = "powerpc-linux-gnu"

define i128 @sum(i128 %x, i128 %y) {
  %sum = add i128 %x, %y
  ret i128 %sum
}

define i64 @product(i64 %x, i64 %y) {
  %product = mul i64 %x, %y
  ret i64 %product
}

define zeroext i1 @less(i64 %x, i64 %y) {
  %less = icmp ult i64 %x, %y
  ret i1 %less
}

define i64 @shift(i64 %x) {
  %shifted = shl i64 %x, 8
  ret i64 %shifted
}
