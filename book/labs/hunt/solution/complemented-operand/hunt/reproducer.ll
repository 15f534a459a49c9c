; The complemented operand may come first, and then the other one is kept.
; rule: complemented-operand
define i32 @reproducer(i32 %x, i32 %y) {
  %not = xor i32 %x, -1
  %and = and i32 %not, %y
  ret i32 %and
}
