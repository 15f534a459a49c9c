target triple = "i686-linux-gnu"

define i32 @grow(i32 %n, i32 %limit) {
entry:
  br label %loop
loop:
  %x = phi i32 [%n, %entry], [%twice, %loop]
  %twice = add i32 %x, %x
  %more = icmp ult i32 %twice, %limit
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %twice
}
