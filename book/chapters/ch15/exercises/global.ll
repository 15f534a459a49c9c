target triple = "powerpc-linux-gnu"

; for (i = 0; i != n; ++i) points[i].x *= factor;
%point = type { i32, i32, i32 }

@factor = global i32 1103515245

define void @stir(ptr %points, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %address = getelementptr inbounds %point, ptr %points, i32 %i, i32 0
  %x = load i32, ptr %address
  %k = load i32, ptr @factor
  %stirred = mul i32 %x, %k
  store i32 %stirred, ptr %address
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
