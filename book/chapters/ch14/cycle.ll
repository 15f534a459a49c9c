target triple = "powerpc-linux-gnu"

define i32 @cycle(ptr %p, ptr %q, ptr %r) {
entry:
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  store i32 0, ptr %p
  %x = load i32, ptr %r
  %negative = icmp slt i32 %x, 0
  %chosen = select i1 %negative, i32 %a, i32 %b
  ret i32 %chosen
}
