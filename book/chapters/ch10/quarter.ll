target triple = "powerpc-linux-gnu"

define signext i16 @quarter(i16 signext %x) {
  %r = ashr i16 %x, 2
  ret i16 %r
}
