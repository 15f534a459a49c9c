target triple = "powerpc-linux-gnu"

; return 1000 / (x < 0 ? 7 : 20);
define i32 @share(i32 %x) {
  %negative = icmp slt i32 %x, 0
  %parts = select i1 %negative, i32 7, i32 20
  %r = udiv i32 1000, %parts
  ret i32 %r
}
