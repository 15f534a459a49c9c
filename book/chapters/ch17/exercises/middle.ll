target triple = "powerpc-linux-gnu"

; The top word of the 96-bit sum (0, x + y, a) + (0, 0, b).
define i32 @top(i32 %a, i32 %b, i32 %x, i32 %y) {
  %middle = add i32 %x, %y
  %middle.wide = zext i32 %middle to i96
  %shifted = shl i96 %middle.wide, 32
  %low = zext i32 %a to i96
  %first = or i96 %shifted, %low
  %second = zext i32 %b to i96
  %whole = add i96 %first, %second
  %high = lshr i96 %whole, 64
  %r = trunc i96 %high to i32
  ret i32 %r
}
