; RUN: dagwood-llc -march=ppc32 -stop-after=dead-phi-webs %s -o - | FileCheck %s --implicit-check-not=%dead
; RUN: dagwood-llc -march=ppc32 -stop-after=dead-phi-webs -disable-rule=dead-phi-web %s -o - | FileCheck %s --check-prefix=OFF

; The first user of %live.a is a phi that leads nowhere. Only its second keeps the web alive.
; CHECK: %live.a = phi
; CHECK: %live.b = phi
; CHECK: load volatile
; OFF:     %dead.a = phi
; OFF:     %dead.step = add
; OFF-NOT: %dead.value
define i32 @f(i1 %again, ptr %p) {
entry:
  br label %loop
loop:
  %live.a = phi i32 [ 1, %entry ], [ %live.b, %loop ]
  %dead.a = phi i32 [ 0, %entry ], [ %live.a, %loop ]
  %live.b = phi i32 [ 2, %entry ], [ %live.a, %loop ]
  %dead.b = phi i32 [ 0, %entry ], [ %dead.step, %loop ]
  %dead.step = add i32 %dead.a, %dead.b
  %dead.value = load i32, ptr %p
  %unused = load volatile i32, ptr %p
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %live.b
}
