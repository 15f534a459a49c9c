target triple = "powerpc-linux-gnu"

define i32 @differ(i32 %x, i32 %y, i32 %z) {
  %either = or i32 %x, %y
  %both = and i32 %x, %y
  %r = sub i32 %either, %both
  ret i32 %r
}
