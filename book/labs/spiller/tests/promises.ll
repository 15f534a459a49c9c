; A spilled value is used straight from its slot.
; expect: works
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

; expect: works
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

; expect: works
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

; An argument on the stack needs no slot of its own.
; expect: works
define i32 @arguments(i32 %x, i32 %y, i32 %z, i32 %w) {
entry:
  ; repeat
  %a$i = mul i32 %x, 1$i
  %b$i = xor i32 %a$i, %y
  ; end
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %h = phi i32 [ %x, %entry ], [ %mixed, %loop ]
  %p = mul i32 %h, 33
  %q = lshr i32 %h, 5
  %mixed = xor i32 %p, %q
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 6
  br i1 %again, label %loop, label %done
done:
  %m = mul i32 %mixed, %z
  %k = sub i32 %m, %w
  %s0 = add i32 %k, 1
  ; repeat
  %t$i = add i32 %s$i, %a$i
  %s$next = xor i32 %t$i, %b$i
  ; end
  ret i32 %s$n
}

; A value is loaded, and then shifted in its slot, which leaves the register out of date.
; expect: works
define i32 @shifts(i32 %x, ptr %p) {
entry:
  ; repeat
  %a$i = mul i32 %x, 1$i
  ; end
  br label %next
next:
  ; repeat
  store volatile i32 %a$i, ptr %p
  %b$i = lshr i32 %a$i, 3
  store volatile i32 %b$i, ptr %p
  ; end
  br label %done
done:
  %s0 = add i32 %x, 1
  ; repeat
  %s$next = xor i32 %s$i, %b$i
  ; end
  ret i32 %s$n
}
