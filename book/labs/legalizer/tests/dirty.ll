; In each of these, the product leaves rubbish above the low bits.

; expect: works
define i32 @zero_extends(i8 %a, i8 %y) {
  %x = mul i8 %a, 77
  %r = zext i8 %x to i32
  ret i32 %r
}

; expect: works
define i16 @sign_extends(i8 %a, i8 %y) {
  %x = mul i8 %a, 77
  %r = sext i8 %x to i16
  ret i16 %r
}

; expect: works
define i8 @shifts_in_zeros(i8 %a, i8 %y) {
  %x = mul i8 %a, 77
  %n = and i8 %y, 7
  %r = lshr i8 %x, %n
  ret i8 %r
}

; expect: works
define i16 @shifts_in_signs(i16 %a, i16 %y) {
  %x = mul i16 %a, 77
  %r = ashr i16 %x, 5
  ret i16 %r
}

; expect: works
define i8 @divides(i8 %a, i8 %y) {
  %x = mul i8 %a, 77
  %d = or i8 %y, 1
  %r = udiv i8 %x, %d
  ret i8 %r
}

; expect: works
define i32 @is_less(i8 %a, i8 %y) {
  %x = mul i8 %a, 77
  %c = icmp slt i8 %x, %y
  %r = zext i1 %c to i32
  ret i32 %r
}

; expect: works
define i32 @is_equal(i8 %a, i8 %y) {
  %x = mul i8 %a, 77
  %c = icmp eq i8 %x, -51
  %r = sext i1 %c to i32
  ret i32 %r
}
