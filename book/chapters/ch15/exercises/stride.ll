target triple = "powerpc-linux-gnu"

; for (i = 0; i != n; i += k) points[i].x *= 1103515245;
%point = type { i32, i32, i32 }

define void @stir(ptr %points, i32 %n, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %address = getelementptr inbounds %point, ptr %points, i32 %i, i32 0
  %x = load i32, ptr %address
  %stirred = mul i32 %x, 1103515245
  store i32 %stirred, ptr %address
  %next = add i32 %i, %k
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
