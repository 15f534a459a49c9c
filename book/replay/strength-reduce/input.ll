define void @number_rows(ptr %rows, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %row = getelementptr [25 x i32], ptr %rows, i32 %i
  store i32 %i, ptr %row
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
