target triple = "powerpc-linux-gnu"

define void @count_down(i32 %n, i32 %x, i32 %y) {
entry:
  %local = alloca i32
  br label %loop
loop:
  %left = phi i32 [%n, %entry], [%fewer, %loop]
  %a = phi i32 [%x, %entry], [%b, %loop]
  %b = phi i32 [%y, %entry], [%a, %loop]
  store i32 %a, ptr %local
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
