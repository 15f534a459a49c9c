target triple = "powerpc-linux-gnu"

define i64 @both(i64 %x, i64 %y) {
  %quotient = sdiv i64 %x, %y
  %remainder = srem i64 %x, %y
  %sum = add i64 %quotient, %remainder
  ret i64 %sum
}
