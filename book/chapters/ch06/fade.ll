target triple = "powerpc-linux-gnu"

define void @fade(ptr %pixel) {
  %old = load i8, ptr %pixel
  %sum = add i8 %old, 100
  %new = lshr i8 %sum, 1
  store i8 %new, ptr %pixel
  ret void
}
