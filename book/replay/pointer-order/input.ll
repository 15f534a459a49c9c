define void @strides(ptr %a, ptr %b, ptr %c, ptr %d, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %a.row = getelementptr [3 x i32], ptr %a, i32 %i
  store i32 %i, ptr %a.row
  %b.row = getelementptr [5 x i32], ptr %b, i32 %i
  store i32 %i, ptr %b.row
  %c.row = getelementptr [7 x i32], ptr %c, i32 %i
  store i32 %i, ptr %c.row
  %d.row = getelementptr [11 x i32], ptr %d, i32 %i
  store i32 %i, ptr %d.row
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
