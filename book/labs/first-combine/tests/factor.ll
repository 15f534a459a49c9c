; An operand that both sides share.

; expect: saves 1 instruction
define i32 @or_of_ands(i32 %x, i32 %y, i32 %z) {
  %and = and i32 %x, %y
  %and2 = and i32 %x, %z
  %or = or i32 %and, %and2
  ret i32 %or
}

; expect: saves 1 instruction
define i32 @and_of_ors(i32 %x, i32 %y, i32 %z) {
  %or = or i32 %y, %x
  %or2 = or i32 %x, %z
  %and = and i32 %or, %or2
  ret i32 %and
}

; expect: saves 1 instruction
define i32 @xor_of_ands(i32 %x, i32 %y, i32 %z) {
  %and = and i32 %y, %x
  %and2 = and i32 %z, %x
  %xor = xor i32 %and, %and2
  ret i32 %xor
}

; expect: correct
define i32 @xor_of_ors(i32 %x, i32 %y, i32 %z) {
  %or = or i32 %x, %y
  %or2 = or i32 %x, %z
  %xor = xor i32 %or, %or2
  ret i32 %xor
}

; Both ands stay, so factoring would only add an instruction.
; expect: unharmed
define i32 @still_needed(i32 %x, i32 %y, i32 %z) {
  %and = and i32 %x, %y
  %and2 = and i32 %x, %z
  %or = or i32 %and, %and2
  %mul = mul i32 %or, %and
  %mul2 = mul i32 %mul, %and2
  ret i32 %mul2
}
