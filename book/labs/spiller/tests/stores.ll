; A value is stored after each update, and the next update finds it in a register.
; expect: at most 120 accesses with -disable-rule=fold-spill,rematerialize
define i32 @three_updates(i32 %x, i32 %y) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  ; repeat
  %a$i = phi i32 [ $i, %entry ], [ %d$i, %loop ]
  ; end
  ; repeat
  %b$i = add i32 %a$i, %x
  %c$i = xor i32 %b$i, %y
  %d$i = sub i32 %c$i, %i
  ; end
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 4
  br i1 %again, label %loop, label %done
done:
  %s0 = add i32 %j, 1
  ; repeat
  %s$next = xor i32 %s$i, %d$i
  ; end
  ret i32 %s$n
}

; Each arm stores to the same slots twice. Only its own second store makes its first useless.
; expect: at most 70 accesses with -disable-rule=fold-spill,rematerialize
define i32 @both_arms(i32 %x, i32 %y) {
entry:
  %less = icmp ult i32 %x, %y
  br i1 %less, label %left, label %right
left:
  ; repeat
  %a$i = mul i32 %x, 1$i
  %b$i = xor i32 %a$i, %y
  ; end
  br label %join
right:
  ; repeat
  %c$i = mul i32 %y, 2$i
  %d$i = sub i32 %c$i, %x
  ; end
  br label %join
join:
  ; repeat
  %e$i = phi i32 [ %b$i, %left ], [ %d$i, %right ]
  ; end
  %s0 = add i32 %y, 1
  ; repeat
  %s$next = xor i32 %s$i, %e$i
  ; end
  ret i32 %s$n
}

; A value is loaded, updated, read from its register, and never wanted again.
; expect: at most 47 accesses with -disable-rule=fold-spill,rematerialize
define i32 @last_update(i32 %x, i32 %y) {
entry:
  ; repeat
  %a$i = mul i32 %x, 1$i
  ; end
  br label %next
next:
  %s0 = add i32 %y, 1
  ; repeat
  %b$i = xor i32 %a$i, %y
  %s$next = sub i32 %s$i, %b$i
  ; end
  ret i32 %s$n
}
