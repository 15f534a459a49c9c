; The columns: minimum, maximum, minimumnum, frexp twice, and saturating to i8, u8 and u64.
; RUN: %run-ppc %s -O0 | FileCheck %s
; RUN: %run-ppc %s -O2 | FileCheck %s
; RUN: %run-x86 %s -O0 | FileCheck %s
; RUN: %run-x86 %s -O2 | FileCheck %s

@format = constant [27 x i8] c"%g %g %g %g %d %d %d %llx\0A\00"
declare i32 @printf(ptr, ...)
declare double @llvm.minimum.f64(double, double)
declare double @llvm.maximum.f64(double, double)
declare double @llvm.minimumnum.f64(double, double)
declare { double, i32 } @llvm.frexp.f64.i32(double)
declare i8 @llvm.fptosi.sat.i8.f64(double)
declare i8 @llvm.fptoui.sat.i8.f64(double)
declare i64 @llvm.fptoui.sat.i64.f64(double)

define void @show(double %x, double %y) {
  %least = call double @llvm.minimum.f64(double %x, double %y)
  %most = call double @llvm.maximum.f64(double %x, double %y)
  %number = call double @llvm.minimumnum.f64(double %x, double %y)
  %parts = call { double, i32 } @llvm.frexp.f64.i32(double %x)
  %fraction = extractvalue { double, i32 } %parts, 0
  %exponent = extractvalue { double, i32 } %parts, 1
  %s8 = call i8 @llvm.fptosi.sat.i8.f64(double %x)
  %u8 = call i8 @llvm.fptoui.sat.i8.f64(double %x)
  %u64 = call i64 @llvm.fptoui.sat.i64.f64(double %x)
  %s = sext i8 %s8 to i32
  %u = zext i8 %u8 to i32
  call i32 (ptr, ...) @printf(ptr @format, double %least, double %most, double %number,
                              double %fraction, i32 %exponent, i32 %s, i32 %u, i64 %u64)
  ret void
}

define i32 @main() {
  ; CHECK: {{^}}-0 0 -0 0 0 0 0 0{{$}}
  call void @show(double 0.0, double -0.0)
  ; CHECK: {{^}}-0 0 -0 -0 0 0 0 0{{$}}
  call void @show(double -0.0, double 0.0)
  ; CHECK: {{^}}-2.5 3 -2.5 -0.625 2 -2 0 0{{$}}
  call void @show(double -2.5, double 3.0)
  ; CHECK: {{^}}nan nan 300 0.585938 9 127 255 12c{{$}}
  call void @show(double 300.0, double 0x7FF8000000000000)
  ; CHECK: {{^}}-1e+30 1 -1e+30 -0.788861 100 -128 0 0{{$}}
  call void @show(double -1.0e30, double 1.0)
  ; CHECK: {{^}}1 1e+30 1 0.788861 100 127 255 ffffffffffffffff{{$}}
  call void @show(double 1.0e30, double 1.0)
  ret i32 0
}
