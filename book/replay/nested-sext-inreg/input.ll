define i16 @quarter(i8 %x) {
  %half = sext i8 %x to i16
  %r = ashr i16 %half, 2
  ret i16 %r
}
