define void @divide(i64 %x, i64 %y, ptr %p, ptr %q) {
  %quotient = sdiv i64 %x, %y
  %remainder = srem i64 %x, %y
  %both = add i64 %quotient, %remainder
  store i64 %both, ptr %p
  store i64 %quotient, ptr %q
  ret void
}
