; expect: works
define i64 @sext_i8_i64(i8 %x) {
  %r = sext i8 %x to i64
  ret i64 %r
}

; expect: works
define void @copy(ptr %p, ptr %q) {
  %x = load i64, ptr %p, align 4
  store i64 %x, ptr %q, align 4
  ret void
}
