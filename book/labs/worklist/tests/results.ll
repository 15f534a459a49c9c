; The value of the load becomes %x, and its chain becomes the store.
; expect: at most 1 access
define i32 @forwards(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  %r = add i32 %y, 1
  ret i32 %r
}

; expect: at most 1 access
define void @overwrites(ptr %p, i32 %x) {
  store i32 0, ptr %p
  store i32 %x, ptr %p
  ret void
}

; The load is worth another look when it loses its last user.
; expect: at most 0 accesses
define i32 @unwanted(ptr %p) {
  %x = load i32, ptr %p
  %r = and i32 %x, 0
  ret i32 %r
}

; expect: at most 2 instructions
define i32 @extends(ptr %p) {
  %x = load i16, ptr %p
  %r = sext i16 %x to i32
  ret i32 %r
}

; Once %q is %p, the loads are twins. The product uses the value of each, and the store its chain.
; expect: at most 2 accesses
define i32 @twin_loads(ptr %p, i32 %x) {
  %zero = sub i32 %x, %x
  %q = getelementptr i8, ptr %p, i32 %zero
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  store i32 %x, ptr %p
  %r = mul i32 %a, %b
  ret i32 %r
}
