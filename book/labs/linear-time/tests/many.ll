; Many phis, none of which waits for another.

; expect: linear on ppc32 with -stop-after=trivial-phis
define i32 @many(i32 %v0) {
b0:
  ; repeat
  br label %b$next
b$next:
  %p$i = phi i32 [%v$i, %b$i]
  %v$next = add i32 %p$i, $i
  ; end
  ret i32 %v$n
}

; expect: correct
define i32 @two_values(i32 %x, i32 %y) {
entry:
  %less = icmp ult i32 %x, %y
  br i1 %less, label %left, label %join
left:
  br label %join
join:
  %same = phi i32 [%x, %entry], [%x, %left]
  %either = phi i32 [%x, %entry], [%y, %left]
  %sum = add i32 %same, %either
  ret i32 %sum
}
