; expect: at most 120 accesses with -disable-rule=fold-spill,rematerialize
define i32 @products(i32 %x, i32 %y) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  ; repeat
  %a$i = phi i32 [ $i, %entry ], [ %d$i, %loop ]
  ; end
  ; repeat
  %b$i = mul i32 %a$i, %x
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
