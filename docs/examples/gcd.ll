; Euclid's algorithm, in the IR that Dagwood reads.
target triple = "powerpc-unknown-linux-gnu"

define i32 @main() {
entry:
  br label %loop

loop:
  %a = phi i32 [ 1071, %entry ], [ %b, %loop ]
  %b = phi i32 [ 462, %entry ], [ %rest, %loop ]
  %quotient = udiv i32 %a, %b
  %product = mul i32 %quotient, %b
  %rest = sub i32 %a, %product
  %finished = icmp eq i32 %rest, 0
  br i1 %finished, label %done, label %loop

done:
  ret i32 %b
}
