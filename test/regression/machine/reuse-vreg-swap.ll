; Phis that read each other's registers in place must each still see the old value.
; RUN: %run-ppc %s; test $? = 21
; RUN: %run-ppc %s -disable-rule=reuse-vreg; test $? = 21
; RUN: %run-x86 %s; test $? = 21 # ch08

define i32 @main() {
entry:
  br label %loop
loop:
  %left = phi i32 [4, %entry], [%fewer, %loop]
  %a = phi i32 [1, %entry], [%b, %loop]
  %b = phi i32 [2, %entry], [%a, %loop]
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  %tens = mul i32 %a, 10
  %r = add i32 %tens, %b
  ret i32 %r
}
