; expect: at most 3 instructions in linear work
define i32 @many_stores(ptr %p, i32 %x) {
  %s0 = add i32 %x, 0
  ; repeat
  store i32 %s$i, ptr %p
  %s$next = load i32, ptr %p
  ; end
  ret i32 %s$n
}
