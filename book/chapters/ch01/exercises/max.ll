target triple = "powerpc-unknown-linux-gnu"

define i32 @max(i32 %a, i32 %b) {
entry:
  %less = icmp slt i32 %a, %b
  br i1 %less, label %second, label %done

second:
  br label %done

done:
  %result = phi i32 [ %a, %entry ], [ %b, %second ]
  ret i32 %result
}
