; Selected instructions come after those that feed them, and meet in a phi of virtual registers.
; RUN: dagwood-llc -march=ppc32 -O0 -stop-after=link-blocks %s -o - | FileCheck %s

; CHECK:      %v{{[0-9]+}}:gpr = PHI
; CHECK:      [[LOADED:%v[0-9]+]]:gpr = lwz
; CHECK:      mullw [[LOADED]],
; CHECK:      stw
; CHECK:      blr
define void @power(ptr %p, i32 %times) {
entry:
  br label %loop
loop:
  %count = phi i32 [ %times, %entry ], [ %next, %loop ]
  %old = load i32, ptr %p
  %new = mul i32 %old, %count
  store i32 %new, ptr %p
  %next = add i32 %count, -1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}
