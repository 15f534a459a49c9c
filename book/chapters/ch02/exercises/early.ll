target triple = "powerpc-unknown-linux-gnu"

define i32 @drain(ptr %p, ptr %q) {
entry:
  store i32 0, ptr %p
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %before = add i32 %x, %y
  %z = load i32, ptr %q
  %result = sub i32 %before, %z
  ret i32 %result
}
