; The divisor must not be negative either.
; rule: sdiv-to-udiv
define i32 @reproducer(i32 %x, i32 %y) {
  %lshr = lshr i32 %x, 1
  %or = or i32 %y, 1
  %sdiv = sdiv i32 %lshr, %or
  ret i32 %sdiv
}
