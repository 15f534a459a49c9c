; Three instructions in a row read each spilled value.
; expect: at most 50 accesses with -disable-rule=fold-spill,rematerialize
define i32 @bursts(i32 %x, i32 %y) {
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
  %s$next = xor i32 %u$i, %a$i
  ; end
  ret i32 %s$n
}

; Here instructions have two spilled inputs.
; expect: at most 305 accesses with -disable-rule=fold-spill,rematerialize
define i32 @crowd(i32 %x, i32 %y) {
entry:
  %a0 = add i32 %x, %y
  %b0 = sub i32 %x, %y
  ; repeat
  %a$next = mul i32 %a$i, 1$i
  %b$next = xor i32 %b$i, %a$next
  ; end
  br label %next
next:
  %s0 = add i32 %y, 1
  ; repeat
  %t$i = mul i32 %a$i, %b$next
  %less$i = icmp ult i32 %b$next, %a$next
  %u$i = select i1 %less$i, i32 %a$i, i32 %t$i
  %d$i = or i32 %b$i, 1
  %q$i = udiv i32 %a$next, %d$i
  %v$i = add i32 %q$i, %a$next
  %w$i = xor i32 %v$i, %u$i
  %s$next = add i32 %s$i, %w$i
  ; end
  ret i32 %s$n
}

; What one arm has loaded is of no use to the other.
; expect: at most 65 accesses with -disable-rule=fold-spill,rematerialize
define i32 @diamonds(i32 %x, i32 %y) {
entry:
  ; repeat
  %a$i = mul i32 %x, 1$i
  ; end
  %s0 = add i32 %y, 1
  ; repeat
  %less$i = icmp slt i32 %s$i, 0
  br i1 %less$i, label %left$i, label %right$i
left$i:
  %t$i = mul i32 %s$i, %a$i
  %u$i = add i32 %t$i, %a$i
  br label %join$i
right$i:
  %v$i = sub i32 %s$i, %a$i
  %w$i = xor i32 %v$i, %a$i
  br label %join$i
join$i:
  %s$next = phi i32 [ %u$i, %left$i ], [ %w$i, %right$i ]
  ; end
  ret i32 %s$n
}
