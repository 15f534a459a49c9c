"""Prints either.ll with N volatile stores between the loads and the select."""

import sys

print("""\
define i32 @either(i32 %x, ptr %p, ptr %q, ptr %port) {
  %a = load i32, ptr %p
  %b = load i32, ptr %q""")
for _ in range(int(sys.argv[1])):
    print("  store volatile i32 0, ptr %port")
print("""\
  %negative = icmp slt i32 %x, 0
  %r = select i1 %negative, i32 %a, i32 %b
  ret i32 %r
}""")
