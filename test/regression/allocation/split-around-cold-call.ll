; A sum that lives across a cold call stays in a register on the hot path round the loop.
; RUN: dagwood-llc -march=x86 -stop-after=spill %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -disable-rule=split-region -stop-after=spill %s -o - \
; RUN:   | FileCheck %s --check-prefix=WHOLE

; CHECK-LABEL: ; %latch
; CHECK-NOT: frame
; CHECK: jmp
; WHOLE-LABEL: ; %latch
; WHOLE: frame
; WHOLE: jmp
@g = external global double
@flag = external global i32
declare void @complain() cold

define void @f() {
entry:
  br label %loop
loop:
  %sum = phi double [ 1.0, %entry ], [ %next, %latch ]
  %state = load volatile i32, ptr @flag
  %bad = icmp slt i32 %state, 0
  br i1 %bad, label %slow, label %latch
slow:
  call void @complain()
  br label %latch
latch:
  %next = fadd double %sum, %sum
  %stop = load volatile i32, ptr @flag
  %more = icmp ne i32 %stop, 0
  br i1 %more, label %loop, label %done
done:
  store double %next, ptr @g
  ret void
}
