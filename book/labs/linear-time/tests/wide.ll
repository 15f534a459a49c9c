; Two phis with many operands, which a cascade makes equal one by one, from either end.

; expect: linear on ppc32 with -stop-after=trivial-phis
define i32 @wide(i32 %x, i32 %y) {
entry:
  br label %loop
loop:
  %up0 = phi i32 [%x, %entry], [%up0, %loop]
  ; repeat
  %up$next = phi i32 [%x, %entry], [%up$i, %loop]
  %down$i = phi i32 [%x, %entry], [%down$next, %loop]
  ; end
  %down$n = phi i32 [%x, %entry], [%down$n, %loop]
  %left = phi i32 [3, %entry], [%fewer, %loop]
  %fewer = add i32 %left, -1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %e0
  ; repeat
e$i:
  %is$i = icmp eq i32 %y, $i
  br i1 %is$i, label %exit, label %e$next
  ; end
e$n:
  br label %exit
exit:
  %ups = phi i32
    ; repeat
    [%up$i, %e$i],
    ; end
    [%x, %e$n]
  %downs = phi i32
    ; repeat
    [%down$i, %e$i],
    ; end
    [%x, %e$n]
  %sum = add i32 %ups, %downs
  ret i32 %sum
}
