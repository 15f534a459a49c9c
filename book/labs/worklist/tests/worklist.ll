; expect: at most 1 instruction
define i32 @nothing(i32 %x) {
  %a = add i32 %x, 0
  %b = mul i32 %a, 1
  %r = and i32 %b, -1
  ret i32 %r
}

; Each rule makes a node that another rule matches. Once the legalizer has split them, it is too late.
; expect: at most 1 instruction
define i64 @in_steps(i64 %x) {
  %a = add i64 %x, 3
  %r = sub i64 %a, 3
  ret i64 %r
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

; The one firing that is allowed finds the 7. If the gate is not told, a second lengthens the division.
; expect: at most 3 instructions with -rule-limit=1
define i32 @counted(i32 %x, i32 %y) {
  %more = add i32 %y, 7
  %seven = sub i32 %more, %y
  %r = sdiv i32 %x, %seven
  ret i32 %r
}
