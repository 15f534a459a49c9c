; expect: works
define i32 @among_others(ptr %p, ptr %q, ptr %r) {
  %x = load i32, ptr %p
  %y = load volatile i32, ptr %q
  store volatile i32 5, ptr %r
  %z = load i32, ptr %p
  %xy = add i32 %x, %y
  %all = xor i32 %xy, %z
  ret i32 %all
}
