; Each phi becomes trivial only when another has gone, and their order zigzags through the block.

; expect: linear on ppc32 with -stop-after=trivial-phis
define i32 @cascade(i32 %x) {
entry:
  br label %loop
loop:
  ; repeat
  %a$i = phi i32 [%x, %entry], [%b$i, %loop]
  ; end
  %a$n = phi i32 [%x, %entry], [%a$n, %loop]
  ; repeat
  %b$i = phi i32 [%x, %entry], [%a$next, %loop]
  ; end
  %left = phi i32 [3, %entry], [%fewer, %loop]
  %fewer = add i32 %left, -1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %a0
}

; expect: correct
define i32 @exchange(i32 %x, i32 %y) {
entry:
  br label %loop
loop:
  %a = phi i32 [%x, %entry], [%b, %loop]
  %b = phi i32 [%y, %entry], [%a, %loop]
  %left = phi i32 [4, %entry], [%fewer, %loop]
  %fewer = add i32 %left, -1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %a
}
