target triple = "powerpc-linux-gnu"

define void @fade(ptr %pixel) {
  %old = load i8, ptr %pixel
  %new = lshr i8 %old, 1
  store i8 %new, ptr %pixel
  ret void
}
