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
