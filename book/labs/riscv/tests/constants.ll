; expect: works
define i32 @answer() {
  ret i32 42
}

; expect: works
define i64 @large() {
  ret i64 -81985529216486895
}

; expect: works
define void @nothing() {
  ret void
}

; expect: works
define i64 @third(i64 %x, i64 %y, i64 %z) {
  ret i64 %z
}

; An i32 is cut from its register on the way in, and widened on the way out.
; expect: works
define i32 @second(i32 %x, i32 %y) {
  ret i32 %y
}
