target triple = "powerpc-linux-gnu"

; return x + ((unsigned long long)n << 32);
define i64 @advance(i64 %x, i32 %n) {
  %wide = zext i32 %n to i64
  %step = shl i64 %wide, 32
  %r = add i64 %x, %step
  ret i64 %r
}
