target triple = "i686-linux-gnu"

; return *p & 255;
define i32 @low_byte(ptr %p) {
  %word = load i32, ptr %p
  %r = and i32 %word, 255
  ret i32 %r
}
