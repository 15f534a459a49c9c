target triple = "powerpc-unknown-linux-gnu"

define i32 @low8(i32 %x) {
entry:
  %shifted = ashr i32 %x, 24
  %bits = and i32 %shifted, 255
  ret i32 %bits
}

define i32 @low9(i32 %x) {
entry:
  %shifted = ashr i32 %x, 24
  %bits = and i32 %shifted, 511
  ret i32 %bits
}
