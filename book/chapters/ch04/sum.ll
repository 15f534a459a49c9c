target triple = "powerpc-unknown-linux-gnu"

define i32 @sum(ptr %items, i32 %count) {
entry:
  %any = icmp sgt i32 %count, 0
  br i1 %any, label %loop, label %done

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %more, %loop ]
  %address = getelementptr i32, ptr %items, i32 %i
  %item = load i32, ptr %address
  %more = add i32 %total, %item
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %done

done:
  %result = phi i32 [ 0, %entry ], [ %more, %loop ]
  ret i32 %result
}
