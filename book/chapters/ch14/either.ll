target triple = "powerpc-linux-gnu"

define i32 @either(i32 %x, ptr %p, ptr %q) {
entry:
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %negative = icmp slt i32 %x, 0
  %r = select i1 %negative, i32 %a, i32 %b
  ret i32 %r
}
