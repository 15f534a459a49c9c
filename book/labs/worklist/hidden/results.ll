; expect: at most 3 accesses
define i32 @keeps_order(ptr %p, ptr %q, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  store i32 7, ptr %q
  %z = load i32, ptr %p
  %r = sub i32 %y, %z
  ret i32 %r
}
