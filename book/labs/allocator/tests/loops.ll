; Neither arm mentions %sum, and it is live in both.
; expect: works
define i32 @diamond(i32 %x, i32 %y) {
entry:
  %sum = add i32 %x, %y
  %less = icmp ult i32 %x, %y
  br i1 %less, label %left, label %right
left:
  %a = mul i32 %x, 3
  %b = xor i32 %a, %y
  br label %join
right:
  %c = sub i32 %y, 9
  br label %join
join:
  %either = phi i32 [ %b, %left ], [ %c, %right ]
  %r = xor i32 %either, %sum
  ret i32 %r
}

; The last mention of %k is near the top of the loop, and the next trip needs it again.
; expect: works
define i32 @read_early(i32 %x, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %s = phi i32 [ %x, %entry ], [ %u, %loop ]
  %t = add i32 %s, %k
  %a = mul i32 %t, 5
  %b = lshr i32 %t, 3
  %u = xor i32 %a, %b
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 5
  br i1 %again, label %loop, label %done
done:
  ret i32 %u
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
