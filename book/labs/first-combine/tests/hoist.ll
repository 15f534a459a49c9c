; Two shifts by one amount.

; expect: saves 1 instruction
define i32 @or_of_shl(i32 %x, i32 %y) {
  %shl = shl i32 %x, 7
  %shl2 = shl i32 %y, 7
  %or = or i32 %shl, %shl2
  ret i32 %or
}

; expect: saves 1 instruction
define i32 @xor_of_srl(i32 %x, i32 %y, i32 %n) {
  %and = and i32 %n, 31
  %lshr = lshr i32 %x, %and
  %lshr2 = lshr i32 %y, %and
  %xor = xor i32 %lshr, %lshr2
  ret i32 %xor
}

; expect: saves 1 instruction
define i32 @sub_of_shl(i32 %x, i32 %y) {
  %shl = shl i32 %x, 9
  %shl2 = shl i32 %y, 9
  %sub = sub i32 %shl, %shl2
  ret i32 %sub
}

; expect: correct
define i32 @add_of_srl(i32 %x, i32 %y) {
  %lshr = lshr i32 %x, 4
  %lshr2 = lshr i32 %y, 4
  %add = add i32 %lshr, %lshr2
  ret i32 %add
}

; expect: correct
define i32 @other_amounts(i32 %x, i32 %y) {
  %shl = shl i32 %x, 7
  %shl2 = shl i32 %y, 8
  %or = or i32 %shl, %shl2
  ret i32 %or
}
