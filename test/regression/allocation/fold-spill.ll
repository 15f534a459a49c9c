; An X86 instruction reads a spilled value straight from its slot.
; RUN: dagwood-llc -march=x86 -stop-after=spill %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -disable-rule=fold-spill -stop-after=spill %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF

; CHECK: divsd %xmm{{[0-7]}}, [frame
; OFF: divsd %xmm{{[0-7]}}, %xmm
@g = external global double
declare void @other()

define void @f() {
  %x = load volatile double, ptr @g
  call void @other()
  %y = load volatile double, ptr @g
  %quotient = fdiv double %y, %x
  store double %quotient, ptr @g
  ret void
}
