; expect: at most 1 instruction
define i32 @nothing(i32 %x) {
  %a = add i32 %x, 0
  %b = mul i32 %a, 1
  %r = and i32 %b, -1
  ret i32 %r
}

; Each rule makes a node that another rule matches.
; expect: at most 2 instructions
define i32 @in_steps(i32 %x) {
  %a = sub i32 %x, 1
  %b = sub i32 %a, 2
  %r = sub i32 %b, 3
  ret i32 %r
}

; expect: at most 3 instructions
define i32 @distributes(i32 %x) {
  %a = sub i32 %x, 1
  %b = mul i32 %a, 8
  %r = add i32 %b, 12
  ret i32 %r
}

; Once %same is %x, the two products are one node.
; expect: at most 2 instructions
define i32 @twins(i32 %x, i32 %y) {
  %same = add i32 %x, 0
  %a = mul i32 %x, %y
  %b = mul i32 %same, %y
  %r = sub i32 %a, %b
  ret i32 %r
}
