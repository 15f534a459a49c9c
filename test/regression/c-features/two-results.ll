; RUN: %run-x86 %s -O0 | FileCheck %s
; RUN: %run-x86 %s -O2 | FileCheck %s
; CHECK: -0.25 -3 0 1

@format = constant [13 x i8] c"%g %g %g %g\0A\00"
declare i32 @printf(ptr, ...)
declare { double, double } @llvm.modf.f64(double)
declare { double, double } @llvm.sincos.f64(double)

define i32 @main() {
  %parts = call { double, double } @llvm.modf.f64(double -3.25)
  %fraction = extractvalue { double, double } %parts, 0
  %whole = extractvalue { double, double } %parts, 1
  %both = call { double, double } @llvm.sincos.f64(double 0.0)
  %sine = extractvalue { double, double } %both, 0
  %cosine = extractvalue { double, double } %both, 1
  call i32 (ptr, ...) @printf(ptr @format, double %fraction, double %whole, double %sine, double %cosine)
  ret i32 0
}
