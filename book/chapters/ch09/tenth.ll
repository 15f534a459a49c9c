target triple = "powerpc-linux-gnu"

define i32 @tenth(i32 %x) {
  %r = udiv i32 %x, 10
  ret i32 %r
}
