; *p += n; *p *= 2;
; Move the history from r23689 to r23690, and the second load goes.
define void @bump(ptr %p, i32 %n) {
  %old = load i32, ptr %p
  %sum = add i32 %old, %n
  store i32 %sum, ptr %p
  %again = load i32, ptr %p
  %twice = shl i32 %again, 1
  store i32 %twice, ptr %p
  ret void
}
