define void @fade(ptr %pixel) {
  %old = load i8, ptr %pixel
  %sum = add i8 %old, 100
  %new = lshr i8 %sum, 1
  store i8 %new, ptr %pixel
  ret void
}

define void @tick(ptr %clock) {
  %then = load i64, ptr %clock
  %now = add i64 %then, 1000000
  store i64 %now, ptr %clock
  ret void
}
