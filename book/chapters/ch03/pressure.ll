target triple = "powerpc-unknown-linux-gnu"

define i32 @pressure(i32 %x) {
entry:
  %a = add i32 %x, 1
  %b = add i32 %x, 2
  %c = add i32 %x, 3
  %d = add i32 %x, 4
  %ab = xor i32 %a, %b
  %abc = xor i32 %ab, %c
  %abcd = xor i32 %abc, %d
  ret i32 %abcd
}
