; A reload is not needed while a register still holds the slot. No X86 register for floating point
; survives a call, so each %x here is spilled.
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s
; RUN: rules=reuse-reload
; RUN: rules=$rules,split-region,split-local # ch15
; RUN: dagwood-llc -march=x86 -disable-rule=$rules %s -o - | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/reuse-reload.c
; RUN: %run-x86 %s %S/Inputs/reuse-reload.c

declare void @elsewhere()

; CHECK-LABEL: store_twice:
; CHECK: calll
; CHECK: movsd {{.*}}(%esp), %xmm
; CHECK-NOT: (%esp), %xmm
; CHECK: retl
; OFF-LABEL: store_twice:
; OFF: calll
; OFF-COUNT-2: movsd {{.*}}(%esp), %xmm
; OFF: retl
define void @store_twice(double %a, ptr %p, ptr %q) {
  %x = fadd double %a, %a
  call void @elsewhere()
  store double %x, ptr %p
  store double %x, ptr %q
  ret void
}

; CHECK-LABEL: call_between:
; CHECK: calll
; CHECK: movsd {{.*}}(%esp), %xmm
; CHECK: calll
; CHECK: movsd {{.*}}(%esp), %xmm
define void @call_between(double %a, ptr %p, ptr %q) {
  %x = fadd double %a, %a
  call void @elsewhere()
  store double %x, ptr %p
  call void @elsewhere()
  store double %x, ptr %q
  ret void
}
