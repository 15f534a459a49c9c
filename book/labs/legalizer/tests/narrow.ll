; expect: works
define i8 @add_i8(i8 %x, i8 %y) {
  %r = add i8 %x, %y
  ret i8 %r
}

; expect: works
define i16 @mul_i16(i16 %x, i16 %y) {
  %r = mul i16 %x, %y
  ret i16 %r
}

; expect: works
define i8 @logic(i8 %x, i8 %y) {
  %a = and i8 %x, -16
  %b = xor i8 %y, -1
  %r = or i8 %a, %b
  ret i8 %r
}

; expect: works
define i16 @choose(i32 %k, i16 %x, i16 %y) {
  %c = icmp ult i32 %k, 9
  %r = select i1 %c, i16 %x, i16 %y
  ret i16 %r
}

; expect: works
define i16 @exchange(ptr %p, i16 %x) {
  %old = load i16, ptr %p
  store i16 %x, ptr %p
  ret i16 %old
}
