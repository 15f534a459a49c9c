; expect: at most 3 links
define void @two_runs(ptr %p, ptr %q, ptr %r) {
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %z = load i32, ptr %r
  %xy = add i32 %x, %y
  %all = add i32 %xy, %z
  store i32 %all, ptr %p
  store i32 %x, ptr %q
  ret void
}
