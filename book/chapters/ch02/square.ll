target triple = "powerpc-unknown-linux-gnu"

define i32 @square(i32 %a, i32 %b) {
entry:
  %first = add i32 %a, %b
  %second = add i32 %a, %b
  %product = mul i32 %first, %second
  %unused = xor i32 %product, %a
  %twelve = mul i32 3, 4
  %result = sub i32 %product, %twelve
  ret i32 %result
}
