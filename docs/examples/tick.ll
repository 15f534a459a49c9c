target triple = "powerpc-linux-gnu"

define void @tick(ptr %clock) {
  %then = load i64, ptr %clock
  %now = add i64 %then, 1000000
  store i64 %now, ptr %clock
  ret void
}
