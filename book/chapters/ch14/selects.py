"""Prints one block of N selects, in which each condition depends on every select before it."""

import sys

count = int(sys.argv[1])
print("define i32 @walk(ptr %p, ptr %q, i32 %sum0) {")
for i in range(count):
    print(f"""\
  %p{i} = getelementptr i32, ptr %p, i32 {i}
  %q{i} = getelementptr i32, ptr %q, i32 {i}
  %a{i} = load i32, ptr %p{i}
  %b{i} = load i32, ptr %q{i}
  %c{i} = icmp slt i32 %sum{i}, 0
  %s{i} = select i1 %c{i}, i32 %a{i}, i32 %b{i}
  %sum{i + 1} = sub i32 %sum{i}, %s{i}""")
print(f"  ret i32 %sum{count}\n}}")
