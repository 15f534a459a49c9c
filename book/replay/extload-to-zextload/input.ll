define void @swap_and_divide(ptr %p, ptr %q, ptr %out) {
  %a = load i8, ptr %p
  %b = load i8, ptr %q
  store i8 %a, ptr %q
  store i8 %b, ptr %p
  %quotient = udiv i8 %a, %b
  store i8 %quotient, ptr %out
  ret void
}
