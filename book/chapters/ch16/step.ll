target triple = "powerpc-linux-gnu"

define i32 @step(i32 %opcode, i32 %a, i32 %b) {
entry:
  switch i32 %opcode, label %other [
    i32 10, label %add
    i32 11, label %sub
    i32 12, label %mul
    i32 13, label %and
    i32 15, label %or
    i32 16, label %xor
  ]
add:
  %sum = add i32 %a, %b
  ret i32 %sum
sub:
  %difference = sub i32 %a, %b
  ret i32 %difference
mul:
  %product = mul i32 %a, %b
  ret i32 %product
and:
  %both = and i32 %a, %b
  ret i32 %both
or:
  %either = or i32 %a, %b
  ret i32 %either
xor:
  %one = xor i32 %a, %b
  ret i32 %one
other:
  ret i32 %a
}
