define i32 @copy_and_widen(ptr %from, ptr %to) {
  %half = load i16, ptr %from
  store i16 %half, ptr %to
  %r = sext i16 %half to i32
  ret i32 %r
}
