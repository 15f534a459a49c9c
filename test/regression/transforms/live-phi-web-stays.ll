; Only %either is used outside the web, and %b is reached only through its second operand.
; RUN: %run-ppc %s; test $? = 7
; RUN: %run-x86 %s; test $? = 7

define i32 @main() {
entry:
  br label %loop
loop:
  %left = phi i32 [3, %entry], [%fewer, %next]
  %a = phi i32 [5, %entry], [%either, %next]
  %b = phi i32 [7, %entry], [%a, %next]
  %keep = icmp eq i32 %left, 2
  br i1 %keep, label %next, label %swap
swap:
  br label %next
next:
  %either = phi i32 [%a, %loop], [%b, %swap]
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %either
}
