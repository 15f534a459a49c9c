; An argument that came on the stack is read from there again, and never stored.
; RUN: dagwood-llc -march=x86 -stop-after=spill %s -o - | FileCheck %s --implicit-check-not='spill slot'

; CHECK: call
; CHECK: = movsd [frame
@out = external global double
declare void @other()

define void @f(double %x) {
entry:
  store volatile double %x, ptr @out
  call void @other()
  store volatile double %x, ptr @out
  ret void
}
