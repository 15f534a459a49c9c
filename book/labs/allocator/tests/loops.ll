; Neither arm mentions %sum, and it is live in both.
; expect: works
define i32 @diamond(i32 %x, i32 %y) {
entry:
  %sum = add i32 %x, %y
  %less = icmp ult i32 %x, %y
  br i1 %less, label %left, label %right
left:
  %a1 = mul i32 %x, 5
  %a2 = lshr i32 %a1, 3
  %a3 = mul i32 %a2, 7
  %a4 = lshr i32 %a3, 2
  %a5 = mul i32 %a4, 9
  %b4 = xor i32 %a5, %a4
  %b3 = add i32 %b4, %a3
  %b2 = xor i32 %b3, %a2
  %b1 = add i32 %b2, %a1
  %b = xor i32 %b1, %x
  br label %join
right:
  %c = sub i32 %y, 9
  br label %join
join:
  %either = phi i32 [ %b, %left ], [ %c, %right ]
  %r = xor i32 %either, %sum
  ret i32 %r
}

; The last mention of %k is near the top of the loop, and the next trip needs it again. The rest
; of the loop wants enough registers to take any that seems free.
; expect: works
define i32 @read_early(i32 %x, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %s = phi i32 [ %x, %entry ], [ %u, %loop ]
  %t = add i32 %s, %k
  %a1 = mul i32 %t, 5
  %a2 = lshr i32 %a1, 3
  %a3 = mul i32 %a2, 7
  %a4 = lshr i32 %a3, 2
  %a5 = mul i32 %a4, 9
  %b4 = xor i32 %a5, %a4
  %b3 = add i32 %b4, %a3
  %b2 = xor i32 %b3, %a2
  %b1 = add i32 %b2, %a1
  %u = xor i32 %b1, %t
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 5
  br i1 %again, label %loop, label %done
done:
  ret i32 %u
}

; Only %body reads %k. It is live in %latch because it is live in %head, and one pass over the
; blocks does not find that out.
; expect: works
define i32 @round_the_back(i32 %x, i32 %k) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %s = phi i32 [ %x, %entry ], [ %u, %latch ]
  %again = icmp ult i32 %i, 5
  br i1 %again, label %body, label %done
body:
  %t = add i32 %s, %k
  %stop = icmp eq i32 %t, 0
  br i1 %stop, label %done, label %latch
latch:
  %a1 = mul i32 %t, 5
  %a2 = lshr i32 %a1, 3
  %a3 = mul i32 %a2, 7
  %a4 = lshr i32 %a3, 2
  %a5 = mul i32 %a4, 9
  %b4 = xor i32 %a5, %a4
  %b3 = add i32 %b4, %a3
  %b2 = xor i32 %b3, %a2
  %b1 = add i32 %b2, %a1
  %u = xor i32 %b1, %t
  %next = add i32 %i, 1
  br label %head
done:
  ret i32 %s
}

; expect: works
define i32 @exchange(i32 %x, i32 %y, i32 %n) {
entry:
  %trips = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = phi i32 [ %x, %entry ], [ %b, %loop ]
  %b = phi i32 [ %y, %entry ], [ %a, %loop ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %trips
  br i1 %again, label %loop, label %done
done:
  %r = sub i32 %a, %b
  ret i32 %r
}
