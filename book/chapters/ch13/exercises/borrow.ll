target triple = "powerpc-linux-gnu"

; *p = a - b;
; return x - y - (a < b);
define i32 @high(i32 %a, i32 %b, i32 %x, i32 %y, ptr %p) {
  %low = sub i32 %a, %b
  store i32 %low, ptr %p
  %wrapped = icmp ult i32 %a, %b
  %borrow = zext i1 %wrapped to i32
  %difference = sub i32 %x, %y
  %high = sub i32 %difference, %borrow
  ret i32 %high
}
