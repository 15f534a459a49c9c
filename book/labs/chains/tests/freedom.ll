; No load has to wait for another.
; expect: at most 1 link
define i32 @three_loads(ptr %p, ptr %q, ptr %r) {
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %z = load i32, ptr %r
  %xy = add i32 %x, %y
  %all = add i32 %xy, %z
  ret i32 %all
}

; A store, then both loads, then a store.
; expect: at most 3 links
define i32 @between_stores(ptr %p, ptr %q, ptr %r) {
  store i32 1, ptr %r
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  store i32 2, ptr %r
  %all = add i32 %x, %y
  ret i32 %all
}
