define void @convert(double %x, ptr %out) {
  %int = fptosi double %x to i32
  %half = trunc i32 %int to i16
  store i16 %half, ptr %out
  ret void
}

define i32 @low_half(ptr %p) {
  %word = load i32, ptr %p
  %half = trunc i32 %word to i16
  %r = sext i16 %half to i32
  ret i32 %r
}
