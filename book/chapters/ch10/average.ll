target triple = "powerpc-linux-gnu"

; unsigned char average(unsigned char a, unsigned char b) { return (a + b) / 2; }
define zeroext i8 @average(i8 zeroext %a, i8 zeroext %b) {
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %sum = add i32 %x, %y
  %half = sdiv i32 %sum, 2
  %r = trunc i32 %half to i8
  ret i8 %r
}
