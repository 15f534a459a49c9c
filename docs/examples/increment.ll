define i32 @increment(ptr %counter) {
entry:
  %old = load i32, ptr %counter
  %new = add i32 %old, 1
  store i32 %new, ptr %counter
  ret i32 %old
}
