define i32 @rotate(i32 %n, i32 %x, i32 %y) {
entry:
  br label %loop
loop:
  %left = phi i32 [%n, %entry], [%fewer, %next]
  %a = phi i32 [%x, %entry], [%either, %next]
  %b = phi i32 [%y, %entry], [%a, %next]
  %bit = and i32 %left, 1
  %even = icmp eq i32 %bit, 0
  br i1 %even, label %next, label %odd
odd:
  br label %next
next:
  %either = phi i32 [%a, %loop], [%b, %odd]
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %either
}
