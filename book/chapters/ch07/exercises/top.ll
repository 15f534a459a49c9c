target triple = "powerpc-linux-gnu"

define i64 @top(i64 %x) {
  %shifted = ashr i64 %x, 40
  ret i64 %shifted
}
