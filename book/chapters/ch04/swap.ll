target triple = "powerpc-unknown-linux-gnu"

define i32 @swap(i32 %first, i32 %second) {
entry:
  br label %loop

loop:
  %x = phi i32 [ %first, %entry ], [ %y, %loop ]
  %y = phi i32 [ %second, %entry ], [ %x, %loop ]
  %sorted = icmp sle i32 %x, %y
  br i1 %sorted, label %done, label %loop

done:
  ret i32 %x
}
