target triple = "powerpc-unknown-linux-gnu"

define i32 @main() {
entry:
  br label %loop

loop:
  %a = phi i32 [ 1071, %entry ], [ %b, %loop ]
  %b = phi i32 [ 462, %entry ], [ %rest, %loop ]
  %rest = urem i32 %a, %b
  %finished = icmp eq i32 %rest, 0
  br i1 %finished, label %done, label %loop

done:
  ret i32 %b
}
