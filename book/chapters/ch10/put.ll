target triple = "powerpc-linux-gnu"

; *p = x & 0xff;
define void @put(ptr %p, i32 %x) {
  %low = and i32 %x, 255
  %byte = trunc i32 %low to i8
  store i8 %byte, ptr %p
  ret void
}
