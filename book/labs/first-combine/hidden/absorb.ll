; expect: saves 1 instruction
define i32 @absorbs_on_the_right(i32 %x, i32 %y) {
  %and = and i32 %x, %y
  %or = or i32 %y, %and
  ret i32 %or
}

; expect: saves 1 instruction
define i64 @absorbs_wide(i64 %x, i64 %y) {
  %or = or i64 %y, %x
  %and = and i64 %or, %x
  ret i64 %and
}

; expect: correct
define i32 @xor_absorbs_nothing(i32 %x, i32 %y) {
  %xor = xor i32 %x, %y
  %and = and i32 %x, %xor
  %or = or i32 %x, %y
  %or2 = or i32 %y, %or
  %add = add i32 %and, %or2
  ret i32 %add
}
