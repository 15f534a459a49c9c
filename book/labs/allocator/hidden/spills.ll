; expect: works
define i32 @spilled_phis(i32 %x, i32 %y) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  ; repeat
  %a$i = phi i32 [ %x, %entry ], [ %b$i, %loop ]
  %b$i = phi i32 [ $i, %entry ], [ %c$i, %loop ]
  ; end
  ; repeat
  %less$i = icmp ult i32 %a$i, %b$i
  %m$i = select i1 %less$i, i32 %a$i, i32 %y
  %c$i = add i32 %m$i, %b$i
  ; end
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 4
  br i1 %again, label %loop, label %done
done:
  %s0 = add i32 %j, 1
  ; repeat
  %t$i = add i32 %s$i, %a$i
  %s$next = xor i32 %t$i, %b$i
  ; end
  ret i32 %s$n
}
