target triple = "powerpc-linux-gnu"

; Bit 31 of each operand is cleared, so the low words cannot carry.
define i64 @small(i64 %a, i64 %b) {
  %x = and i64 %a, -2147483649
  %y = and i64 %b, -2147483649
  %r = add i64 %x, %y
  ret i64 %r
}
