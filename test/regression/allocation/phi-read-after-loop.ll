; The copy for a back edge must not run on the way out, where the phi's old value is still read.
; RUN: %run-ppc %s -O0; test $? = 9
; RUN: %run-ppc %s -O2; test $? = 9

define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 10
  br i1 %more, label %loop, label %done
done:
  ret i32 %i
}
