; Phis that exchange their values all read before any of them writes.
; RUN: %run-ppc %s -O0; test $? = 21
; RUN: %run-ppc %s -O2; test $? = 21

define i32 @main() {
entry:
  br label %loop
loop:
  %a = phi i32 [ 1, %entry ], [ %b, %loop ]
  %b = phi i32 [ 2, %entry ], [ %a, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %done
done:
  %tens = mul i32 %a, 10
  %result = add i32 %tens, %b
  ret i32 %result
}
