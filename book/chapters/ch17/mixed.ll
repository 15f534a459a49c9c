target triple = "powerpc-linux-gnu"

define i32 @seventh(i32 %x) {
  %r = udiv i32 %x, 7
  ret i32 %r
}

define i64 @product(i64 %x, i64 %y) {
  %r = mul i64 %x, %y
  ret i64 %r
}

define double @remainder(double %x, double %y) {
  %r = frem double %x, %y
  ret double %r
}
