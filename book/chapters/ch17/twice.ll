target triple = "powerpc-linux-gnu"

; unsigned carry = a + b < b;
; return carry + carry;
define i32 @twice(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %wrapped = icmp ult i32 %sum, %b
  %carry = zext i1 %wrapped to i32
  %r = add i32 %carry, %carry
  ret i32 %r
}
