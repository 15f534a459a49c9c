target triple = "powerpc-linux-gnu"

; (a - b) / 2
define zeroext i8 @plain(i8 zeroext %a, i8 zeroext %b) {
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %sum = sub i32 %x, %y
  %half = sdiv i32 %sum, 2
  %r = trunc i32 %half to i8
  ret i8 %r
}

; (a + 255 - b) / 2
define zeroext i8 @raised(i8 zeroext %a, i8 zeroext %b) {
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %up = add i32 %x, 255
  %sum = sub i32 %up, %y
  %half = sdiv i32 %sum, 2
  %r = trunc i32 %half to i8
  ret i8 %r
}

; (a + (255 - b)) / 2
define zeroext i8 @grouped(i8 zeroext %a, i8 zeroext %b) {
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %rest = sub i32 255, %y
  %sum = add i32 %x, %rest
  %half = sdiv i32 %sum, 2
  %r = trunc i32 %half to i8
  ret i8 %r
}
