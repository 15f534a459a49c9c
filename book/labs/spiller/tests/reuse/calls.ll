define internal i32 @scramble(i32 %x) {
  %r = urem i32 %x, 1000003
  ret i32 %r
}

; Each value is read twice before a call, which clobbers registers, and twice after it.
; expect: at most 90 accesses with -disable-rule=fold-spill,rematerialize
define i32 @calls(i32 %x, i32 %y) {
entry:
  ; repeat
  %a$i = mul i32 %x, 1$i
  ; end
  br label %next
next:
  %s0 = add i32 %y, 1
  ; repeat
  %t$i = mul i32 %s$i, %a$i
  %u$i = add i32 %t$i, %a$i
  %v$i = call i32 @scramble(i32 %u$i)
  %w$i = mul i32 %v$i, %a$i
  %s$next = xor i32 %w$i, %a$i
  ; end
  ret i32 %s$n
}
