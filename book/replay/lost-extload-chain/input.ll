define i64 @take(ptr %p) {
  %half = load i16, ptr %p
  store i16 0, ptr %p
  %r = sext i16 %half to i64
  ret i64 %r
}
