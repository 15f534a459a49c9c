target triple = "powerpc-linux-gnu"

; unsigned low = a + b;
; unsigned carry = low < b;
; return x + y + carry;
define i32 @high(i32 %a, i32 %b, i32 %x, i32 %y) {
  %low = add i32 %a, %b
  %wrapped = icmp ult i32 %low, %b
  %carry = zext i1 %wrapped to i32
  %sum = add i32 %x, %y
  %high = add i32 %sum, %carry
  ret i32 %high
}
