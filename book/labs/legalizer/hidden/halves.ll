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

; expect: works
define i64 @exchange_i40(ptr %p, i64 %x) {
  %old = load i40, ptr %p, align 4
  %new = trunc i64 %x to i40
  store i40 %new, ptr %p, align 4
  %r = zext i40 %old to i64
  ret i64 %r
}
