; expect: saves 1 instruction
define i16 @factors_crosswise(i16 %x, i16 %y, i16 %z) {
  %and = and i16 %x, %y
  %and2 = and i16 %z, %x
  %or = or i16 %and, %and2
  ret i16 %or
}

; expect: saves 2 instructions
define i32 @factors_three(i32 %x, i32 %y, i32 %z, i32 %w) {
  %and = and i32 %x, %y
  %and2 = and i32 %z, %x
  %xor = xor i32 %and, %and2
  %and3 = and i32 %w, %x
  %xor2 = xor i32 %xor, %and3
  ret i32 %xor2
}

; expect: correct
define i32 @and_with_or(i32 %x, i32 %y, i32 %z) {
  %and = and i32 %x, %y
  %or = or i32 %x, %z
  %or2 = or i32 %and, %or
  ret i32 %or2
}
