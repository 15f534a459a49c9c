; expect: works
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

; expect: works
define i32 @forty_in_a_loop(i32 %x, i32 %y) {
entry:
  ; repeat
  %a$i = mul i32 %x, 1$i
  %b$i = xor i32 %a$i, %y
  ; end
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %s0 = phi i32 [ %y, %entry ], [ %s$n, %loop ]
  ; repeat
  %t$i = add i32 %s$i, %a$i
  %s$next = xor i32 %t$i, %b$i
  ; end
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 3
  br i1 %again, label %loop, label %done
done:
  ret i32 %s$n
}
