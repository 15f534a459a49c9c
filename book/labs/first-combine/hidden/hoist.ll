; expect: saves 1 instruction
define i32 @and_of_sra(i32 %x, i32 %y) {
  %ashr = ashr i32 %x, 5
  %ashr2 = ashr i32 %y, 5
  %and = and i32 %ashr, %ashr2
  ret i32 %and
}

; expect: saves 1 instruction
define i32 @add_of_shl(i32 %x, i32 %y) {
  %shl = shl i32 %x, 11
  %shl2 = shl i32 %y, 11
  %add = add i32 %shl, %shl2
  ret i32 %add
}

; expect: correct
define i32 @other_kinds(i32 %x, i32 %y) {
  %ashr = ashr i32 %x, 5
  %lshr = lshr i32 %y, 5
  %xor = xor i32 %ashr, %lshr
  ret i32 %xor
}

; expect: unharmed
define i32 @shifts_still_needed(i32 %x, i32 %y) {
  %shl = shl i32 %x, 7
  %shl2 = shl i32 %y, 7
  %xor = xor i32 %shl, %shl2
  %mul = mul i32 %xor, %shl
  %mul2 = mul i32 %mul, %shl2
  ret i32 %mul2
}
