define i32 @offset(i32 %x) {
  %more = add i32 %x, 12
  %r = sub i32 %more, 5
  ret i32 %r
}
