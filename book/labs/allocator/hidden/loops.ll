; expect: works
define i32 @nested(i32 %x, i32 %k, i32 %m) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i2, %latch ]
  %s = phi i32 [ %x, %entry ], [ %w, %latch ]
  %t = xor i32 %s, %k
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j2, %inner ]
  %u = phi i32 [ %t, %outer ], [ %v, %inner ]
  %a = add i32 %u, %m
  %b = lshr i32 %a, 2
  %v = xor i32 %a, %b
  %j2 = add i32 %j, 1
  %more = icmp ult i32 %j2, 3
  br i1 %more, label %inner, label %latch
latch:
  %c = mul i32 %v, 7
  %d = shl i32 %v, 4
  %w = add i32 %c, %d
  %i2 = add i32 %i, 1
  %again = icmp ult i32 %i2, 3
  br i1 %again, label %outer, label %done
done:
  ret i32 %w
}

; To find that %k is live in %work, follow both back edges.
; expect: works
define i32 @two_back_edges(i32 %x, i32 %k) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i2, %latch ]
  %s = phi i32 [ %x, %entry ], [ %v, %latch ]
  %again = icmp ult i32 %i, 3
  br i1 %again, label %body, label %done
body:
  %t = add i32 %s, %k
  br label %inner
inner:
  %j = phi i32 [ 0, %body ], [ %j2, %work ]
  %v = phi i32 [ %t, %body ], [ %u, %work ]
  %more = icmp ult i32 %j, 2
  br i1 %more, label %work, label %latch
work:
  %a1 = mul i32 %v, 5
  %a2 = lshr i32 %a1, 3
  %a3 = mul i32 %a2, 7
  %a4 = lshr i32 %a3, 2
  %a5 = mul i32 %a4, 9
  %b4 = xor i32 %a5, %a4
  %b3 = add i32 %b4, %a3
  %b2 = xor i32 %b3, %a2
  %b1 = add i32 %b2, %a1
  %u = xor i32 %b1, %v
  %j2 = add i32 %j, 1
  br label %inner
latch:
  %i2 = add i32 %i, 1
  br label %outer
done:
  ret i32 %s
}
