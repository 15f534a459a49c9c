; The two reads may not become one.
; expect: works
define i32 @reads_twice(ptr %p) {
  %x = load volatile i32, ptr %p
  %y = load volatile i32, ptr %p
  %r = add i32 %x, %y
  ret i32 %r
}

; expect: works
define i32 @in_order(ptr %p, ptr %q) {
  %x = load volatile i32, ptr %p
  %y = load volatile i32, ptr %q
  %r = sub i32 %x, %y
  ret i32 %r
}

; Reading a device has an effect, even if nobody wants the value.
; expect: works
define void @unwanted(ptr %p) {
  %x = load volatile i32, ptr %p
  ret void
}

; The store still has to wait for the plain load.
; expect: works
define i32 @after_a_plain_load(ptr %p, ptr %q) {
  %x = load i32, ptr %p
  %y = load volatile i32, ptr %q
  store i32 0, ptr %p
  ret i32 %x
}

; expect: works
define void @whole_twice(ptr %p) {
  %x = load volatile { i32, i32 }, ptr %p
  %y = load volatile { i32, i32 }, ptr %p
  ret void
}
