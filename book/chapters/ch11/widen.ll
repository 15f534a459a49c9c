target triple = "powerpc-linux-gnu"

define i64 @widen(ptr %p) {
  %half = load i16, ptr %p
  %wide = sext i16 %half to i64
  ret i64 %wide
}
