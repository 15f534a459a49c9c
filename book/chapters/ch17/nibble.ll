target triple = "powerpc-linux-gnu"

; return (x & 255) >> 4;
define i32 @nibble(i32 %x) {
  %byte = and i32 %x, 255
  %r = ashr i32 %byte, 4
  ret i32 %r
}
