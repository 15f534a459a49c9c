target triple = "powerpc-unknown-linux-gnu"

define i32 @latency(ptr %p, i32 %a, i32 %b, i32 %c) {
entry:
  %left = xor i32 %a, %b
  %more = sub i32 %left, %c
  %item = load i32, ptr %p
  %result = add i32 %more, %item
  ret i32 %result
}
