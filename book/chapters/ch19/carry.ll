define i32 @in_a_word(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %wrapped = icmp ult i32 %sum, %b
  %carry = zext i1 %wrapped to i32
  %r = add i32 %carry, %carry
  ret i32 %r
}

define i8 @in_a_byte(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %wrapped = icmp ult i8 %sum, %b
  %carry = zext i1 %wrapped to i8
  %r = add i8 %carry, %carry
  ret i8 %r
}
