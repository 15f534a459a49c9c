target triple = "powerpc-linux-gnu"

; int word = *p; *p = 0; return word & 255;
define i32 @take(ptr %p) {
  %word = load i32, ptr %p
  store i32 0, ptr %p
  %r = and i32 %word, 255
  ret i32 %r
}
