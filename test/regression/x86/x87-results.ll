; A result in %st(0) is popped even when it is unused. The x87 has eight registers, so if it were not,
; the last call here would give a NaN.
; RUN: %run-x86 %s -O0 | FileCheck %s
; RUN: %run-x86 %s -O2 | FileCheck %s
; CHECK: 2.5

@format = constant [4 x i8] c"%g\0A\00"
declare i32 @printf(ptr, ...)

define float @number() {
  ret float 2.5
}

define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %unused = call float @number()
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 20
  br i1 %again, label %loop, label %done
done:
  %used = call float @number()
  %wide = fpext float %used to double
  call i32 (ptr, ...) @printf(ptr @format, double %wide)
  ret i32 0
}
