; expect: saves 1 instruction
define i32 @sign_stays(i32 %x, i32 %n) {
  %or = or i32 %x, -268435456
  %and = and i32 %n, 31
  %ashr = ashr i32 %or, %and
  %lshr = lshr i32 %ashr, 28
  ret i32 %lshr
}

; expect: saves 1 instruction
define i32 @left_keeps_zeros(i32 %x, i32 %n) {
  %mul = mul i32 %x, 48
  %and = and i32 %n, 31
  %shl = shl i32 %mul, %and
  %and2 = and i32 %shl, -16
  ret i32 %and2
}

; expect: correct
define i32 @sign_is_copied(i32 %x, i32 %n) {
  %and = and i32 %n, 15
  %or = or i32 %and, 16
  %ashr = ashr i32 %x, %or
  %and2 = and i32 %ashr, 65535
  ret i32 %and2
}

; expect: correct
define i32 @ones_move_away(i32 %x, i32 %n) {
  %or = or i32 %x, 1
  %and = and i32 %n, 3
  %shl = shl i32 %or, %and
  %and2 = and i32 %shl, 1
  ret i32 %and2
}
