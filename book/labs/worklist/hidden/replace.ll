; expect: works with -O0
define i32 @remainder(i32 %x, i32 %y) {
  %d = or i32 %y, 1
  %q = udiv i32 %x, %d
  %m = urem i32 %x, %d
  %r = xor i32 %q, %m
  ret i32 %r
}
