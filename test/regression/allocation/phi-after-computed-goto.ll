; The edges of a computed goto cannot be split, and the phi's old value must survive on the other one.
; RUN: %run-ppc %s -O2; test $? = 9
; RUN: %run-x86 %s -O2; test $? = 9

define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 10
  %to = select i1 %more, ptr blockaddress(@main, %loop), ptr blockaddress(@main, %done)
  indirectbr ptr %to, [ label %loop, label %done ]
done:
  ret i32 %i
}
