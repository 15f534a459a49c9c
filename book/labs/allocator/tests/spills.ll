; Forty values cross an edge, and there are 28 registers.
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

; Each of the forty is read three times, so they look dearer than the sums. Once they have all the
; registers, a stand-in has to turn one of them out.
; expect: works
define i32 @crowded(i32 %x, i32 %y) {
entry:
  ; repeat
  %a$i = mul i32 %x, 1$i
  %b$i = xor i32 %a$i, %y
  ; end
  br label %first
first:
  %s0 = add i32 %x, 1
  ; repeat
  %p$i = add i32 %s$i, %a$i
  %s$next = xor i32 %p$i, %b$i
  ; end
  br label %second
second:
  %t0 = add i32 %s$n, 1
  ; repeat
  %q$i = xor i32 %t$i, %a$i
  %t$next = sub i32 %q$i, %b$i
  ; end
  br label %third
third:
  %u0 = add i32 %t$n, 1
  ; repeat
  %r$i = sub i32 %u$i, %a$i
  %u$next = xor i32 %r$i, %b$i
  ; end
  ret i32 %u$n
}
