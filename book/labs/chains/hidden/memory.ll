; expect: works
define i32 @three_loads_then_store(ptr %p, ptr %q, ptr %r, ptr %s) {
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %c = load i32, ptr %r
  store i32 7, ptr %s
  %d = load i32, ptr %p
  %ab = sub i32 %a, %b
  %cd = sub i32 %c, %d
  %all = xor i32 %ab, %cd
  ret i32 %all
}
