; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -disable-rule=free-fp-extend %s -o - | FileCheck %s --check-prefix=OFF

; CHECK-LABEL: widen:
; CHECK: fadds [[SUM:%f[0-9]+]]
; CHECK-NEXT: stfd [[SUM]]
; OFF-LABEL: widen:
; OFF: fadds
; OFF-NEXT: fmr
define void @widen(float %x, ptr %p) {
  %sum = fadd float %x, %x
  %wide = fpext float %sum to double
  store double %wide, ptr %p
  ret void
}

; Narrowing rounds, so it is never free.
; CHECK-LABEL: narrow:
; CHECK: frsp
define float @narrow(double %x) {
  %r = fptrunc double %x to float
  ret float %r
}
