target triple = "powerpc-unknown-linux-gnu"

define i32 @left(i32 %x) {
entry:
  %a = add i32 5, %x
  %b = mul i32 6, %a
  %c = and i32 7, %b
  %d = or i32 8, %c
  %e = xor i32 9, %d
  %less = icmp slt i32 10, %e
  %result = select i1 %less, i32 %e, i32 %x
  ret i32 %result
}
