; The output does not depend on where the compiler's own objects happen to lie.
; RUN: for run in $(seq 20); do dagwood-llc -march=ppc32 %s -o - | cksum; done | sort -u | count 1
; RUN: dagwood-llc -march=ppc32 -stats %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: 4 strength-reduce
define void @strides(ptr %a, ptr %b, ptr %c, ptr %d, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %a.row = getelementptr [3 x i32], ptr %a, i32 %i
  store i32 %i, ptr %a.row
  %b.row = getelementptr [5 x i32], ptr %b, i32 %i
  store i32 %i, ptr %b.row
  %c.row = getelementptr [7 x i32], ptr %c, i32 %i
  store i32 %i, ptr %c.row
  %d.row = getelementptr [11 x i32], ptr %d, i32 %i
  store i32 %i, ptr %d.row
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
