target triple = "powerpc-linux-gnu"

; *p = 1; *q = 2; return *p;
define i32 @between(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  %r = load i32, ptr %p
  ret i32 %r
}
