; expect: works
define i16 @sub_i16(i16 %x, i16 %y) {
  %r = sub i16 %x, %y
  ret i16 %r
}

; expect: works
define void @bump(ptr %p) {
  %old = load i8, ptr %p
  %new = add i8 %old, 1
  store i8 %new, ptr %p
  ret void
}
