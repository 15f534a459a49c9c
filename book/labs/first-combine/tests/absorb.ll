; An operand that absorbs the other.

; expect: saves 1 instruction
define i32 @and_or(i32 %x, i32 %y) {
  %or = or i32 %x, %y
  %and = and i32 %x, %or
  ret i32 %and
}

; expect: saves 1 instruction
define i32 @or_and(i32 %x, i32 %y) {
  %and = and i32 %y, %x
  %or = or i32 %and, %x
  ret i32 %or
}

; expect: saves 1 instruction
define i8 @bytes(i8 %x, i8 %y) {
  %or = or i8 %x, %y
  %and = and i8 %or, %x
  ret i8 %and
}

; expect: correct
define i32 @no_operand_in_common(i32 %x, i32 %y, i32 %z) {
  %or = or i32 %y, %z
  %and = and i32 %x, %or
  ret i32 %and
}
