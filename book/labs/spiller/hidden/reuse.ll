; expect: at most 82 accesses with -disable-rule=fold-spill,rematerialize
define i32 @squares(i32 %x, i32 %y) {
entry:
  ; repeat
  %a$i = mul i32 %x, 1$i
  ; end
  br label %next
next:
  %s0 = add i32 %y, 1
  ; repeat
  %t$i = mul i32 %a$i, %a$i
  %u$i = sub i32 %a$i, %s$i
  %v$i = shl i32 %u$i, 3
  %w$i = xor i32 %v$i, %a$i
  %s$next = add i32 %w$i, %t$i
  ; end
  ret i32 %s$n
}
