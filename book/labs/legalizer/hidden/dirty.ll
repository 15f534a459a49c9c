; expect: works
define i16 @remainder(i16 %a, i16 %y) {
  %x = mul i16 %a, 77
  %r = srem i16 %x, -7
  ret i16 %r
}

; expect: works
define i16 @is_above(i16 %a, i16 %y) {
  %x = mul i16 %a, 77
  %c = icmp ugt i16 %x, -300
  %r = select i1 %c, i16 %x, i16 %y
  ret i16 %r
}

; expect: works
define i32 @odd_width(i32 %a, i32 %y) {
  %x = mul i32 %a, 77
  %five = trunc i32 %x to i5
  %half = ashr i5 %five, 1
  %r = zext i5 %half to i32
  ret i32 %r
}

; expect: works
define i8 @dirty_amount(i8 %a, i8 %y) {
  %x = mul i8 %a, 77
  %n = lshr i8 %x, 5
  %r = shl i8 %y, %n
  ret i8 %r
}
