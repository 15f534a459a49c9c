; expect: works with -disable-rule=fold-spill,rematerialize
define i32 @no_spills(i32 %x, i32 %y) {
  %r = mul i32 %x, %y
  ret i32 %r
}

; expect: works with -disable-rule=fold-spill,rematerialize
define i32 @forty(i32 %x, i32 %y) {
entry:
  ; repeat
  %a$i = mul i32 %x, 1$i
  %b$i = xor i32 %a$i, %y
  ; end
  br label %next
next:
  %s0 = add i32 %x, 1
  ; repeat
  %t$i = add i32 %s$i, %a$i
  %s$next = xor i32 %t$i, %b$i
  ; end
  ret i32 %s$n
}

; Each instruction reads and writes one spilled value.
; expect: works with -disable-rule=fold-spill,rematerialize
define i32 @updates(i32 %x, i32 %y) {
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
