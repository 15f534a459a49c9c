; expect: works
define i32 @least() {
  ret i32 -2147483648
}

; expect: works
define i8 @fourth(i8 %w, i16 %x, i64 %y, i8 %z) {
  ret i8 %z
}
