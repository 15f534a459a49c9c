; %k comes first and has few mentions, but one of them is in the loop.
; expect: at most 0 accesses in loops
define i32 @early_and_busy(i32 %x, i32 %y) {
entry:
  %k = add i32 %x, %y
  ; repeat
  %a$i = mul i32 %x, 1$i
  %b$i = xor i32 %a$i, %y
  ; end
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %h = phi i32 [ %x, %entry ], [ %mixed, %loop ]
  %p = mul i32 %h, %k
  %q = lshr i32 %h, 5
  %mixed = xor i32 %p, %q
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 6
  br i1 %again, label %loop, label %done
done:
  %s0 = add i32 %mixed, 1
  ; repeat
  %t$i = add i32 %s$i, %a$i
  %s$next = xor i32 %t$i, %b$i
  ; end
  ret i32 %s$n
}
