; p[0] = x; p[1] = y; return p[0];
define i32 @pair(ptr %p, i32 %x, i32 %y) {
  %next = getelementptr i32, ptr %p, i32 1
  store i32 %x, ptr %p
  store i32 %y, ptr %next
  %r = load i32, ptr %p
  ret i32 %r
}
