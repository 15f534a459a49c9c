; No SSE register survives a call. After one reload, the register still holds the slot.
; RUN: flags=
; RUN: flags=-disable-rule=split-local,split-region # ch15
; RUN: dagwood-llc -march=x86 $flags -stop-after=spill %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 $flags -disable-rule=reuse-reload -stop-after=spill %s -o - \
; RUN:   | FileCheck %s --check-prefix=TWICE
; RUN: dagwood-llc -march=x86 -spiller=simple -stop-after=spill %s -o - \
; RUN:   | FileCheck %s --check-prefix=TWICE

; CHECK: call
; CHECK: = movsd [frame
; CHECK-NOT: = movsd [frame
; TWICE: call
; TWICE-COUNT-2: = movsd [frame
@in = external global double
@out = external global double
declare void @other()

define void @f() {
  %x = load volatile double, ptr @in
  call void @other()
  store volatile double %x, ptr @out
  store volatile double %x, ptr @out
  ret void
}
