; expect: at most 2 instructions
define i32 @twins_of_twins(i32 %x, i32 %y) {
  %same = or i32 %x, 0
  %a = mul i32 %x, %y
  %b = mul i32 %same, %y
  %c = udiv i32 %a, 7
  %d = udiv i32 %b, 7
  %r = xor i32 %c, %d
  ret i32 %r
}
