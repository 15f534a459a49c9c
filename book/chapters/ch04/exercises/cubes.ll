target triple = "powerpc-unknown-linux-gnu"

define i32 @main() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %more, %loop ]
  %next = add i32 %i, 1
  %square = mul i32 %next, %next
  %cube = mul i32 %square, %next
  %both = add i32 %square, %cube
  %more = add i32 %total, %both
  %again = icmp slt i32 %next, 4
  br i1 %again, label %loop, label %done

done:
  ret i32 %more
}
