define i64 @divide(i64 %x, i64 %y) {
  %quotient = sdiv i64 %x, %y
  ret i64 %quotient
}
