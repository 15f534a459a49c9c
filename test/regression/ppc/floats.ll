; RUN: dagwood-llc -march=ppc32 -O0 %s -o - | FileCheck %s

declare void @variadic(i32, ...)
declare float @llvm.fmuladd.f32(float, float, float)

; CHECK-LABEL: fused:
; CHECK: fmsubs
define float @fused(float %x, float %y, float %z) {
  %negated = fneg float %z
  %r = call float @llvm.fmuladd.f32(float %x, float %y, float %negated)
  ret float %r
}

; CHECK-LABEL: three_outcomes:
; CHECK: fcmpu
; CHECK-NEXT: bge 1f
define double @three_outcomes(double %x, double %y, double %a, double %b) {
  %c = fcmp uge double %x, %y
  %r = select i1 %c, double %a, double %b
  ret double %r
}

; CHECK-LABEL: two_outcomes:
; CHECK: fcmpu
; CHECK-NEXT: cror 2, 2, 1
; CHECK-NEXT: beq 1f
define double @two_outcomes(double %x, double %y, double %a, double %b) {
  %c = fcmp oge double %x, %y
  %r = select i1 %c, double %a, double %b
  ret double %r
}

; CHECK-LABEL: to_integer:
; CHECK: fctiwz
; CHECK-NEXT: stfd {{%.*}}, 8(%r1)
; CHECK-NEXT: lwz {{%.*}}, 12(%r1)
define i32 @to_integer(double %x) {
  %r = fptosi double %x to i32
  ret i32 %r
}

; CHECK-LABEL: from_integer:
; CHECK-DAG: xoris {{%.*}}, 32768
; CHECK-DAG: lis {{%.*}}, 17200
; CHECK: fsub
; CHECK-NEXT: frsp
define float @from_integer(i32 %x) {
  %r = sitofp i32 %x to float
  ret float %r
}

; CHECK-LABEL: passes_float:
; CHECK: crset 6
; CHECK-NEXT: bl variadic
define void @passes_float() {
  call void (i32, ...) @variadic(i32 1, double 2.0)
  ret void
}
