; Selection replaces the return, which is the root.
; expect: works with -O0
define i32 @answer() {
  ret i32 42
}

; expect: works with -O0
define i32 @shared(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %square = mul i32 %sum, %sum
  %r = xor i32 %square, 255
  ret i32 %r
}

; The legalizer replaces both results of the load.
; expect: works with -O0
define i8 @narrow(ptr %p, i8 %x) {
  %old = load i8, ptr %p
  store i8 %x, ptr %p
  %r = udiv i8 %old, 3
  ret i8 %r
}

; expect: works with -O0
define i64 @wide(i64 %x, i64 %y) {
  %sum = add i64 %x, %y
  %r = mul i64 %sum, %x
  ret i64 %r
}
