; An fmuladd may round once or twice, which the solver is not told, so its lowering is run instead.
; RUN: dagwood-llc -march=x86 -check-rules %s -o /dev/null 2>&1 | FileCheck %s
; RUN: %run-x86 %s; test $? = 22

; CHECK: 0 0 0 0 1 lower-fmuladd

declare double @llvm.fmuladd.f64(double, double, double)

define double @multiply_add(double %x, double %y, double %z) {
  %r = call double @llvm.fmuladd.f64(double %x, double %y, double %z)
  ret double %r
}

define i32 @main() {
  %sum = call double @multiply_add(double 3.0, double 5.0, double 7.0)
  %r = fptosi double %sum to i32
  ret i32 %r
}
