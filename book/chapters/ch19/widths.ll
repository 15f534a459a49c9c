define void @tick(ptr %clock) {
  %then = load i64, ptr %clock
  %now = add i64 %then, 1000000
  store i64 %now, ptr %clock
  ret void
}

define void @tick128(ptr %clock) {
  %then = load i128, ptr %clock
  %now = add i128 %then, 1000000
  store i128 %now, ptr %clock
  ret void
}

define i40 @mean(i40 %x, i40 %y) {
  %sum = add i40 %x, %y
  %half = lshr i40 %sum, 1
  ret i40 %half
}
