target triple = "powerpc-unknown-linux-gnu"

define i32 @shared(i32 %x, i32 %y, ptr %p) {
entry:
  %either = or i32 %x, %y
  store i32 %either, ptr %p
  %neither = xor i32 %either, -1
  ret i32 %neither
}
