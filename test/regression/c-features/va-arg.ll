; Enough arguments to use up both kinds of register on PowerPC, with gaps before the pairs.
; RUN: %run-ppc %s -O0 | FileCheck %s
; RUN: %run-ppc %s -O2 | FileCheck %s
; RUN: %run-x86 %s -O0 | FileCheck %s
; RUN: %run-x86 %s -O2 | FileCheck %s
; CHECK: 1 100000001 1.5
; CHECK-NEXT: 2 200000002 2.5
; CHECK-NEXT: 3 300000003 3.5
; CHECK-NEXT: 4 400000004 4.5
; CHECK-NEXT: 5 500000005 5.5
; CHECK-NEXT: 6 600000006 6.5
; CHECK-NEXT: 7 700000007 7.5
; CHECK-NEXT: 8 800000008 8.5
; CHECK-NEXT: 9 900000009 9.5
; CHECK-NEXT: 10 a0000000a 10.5

@format = constant [12 x i8] c"%d %llx %g\0A\00"
declare i32 @printf(ptr, ...)
declare void @llvm.va_start(ptr)

define void @show(i32 %count, i32 %unused, ...) {
entry:
  %list = alloca [3 x i32]
  call void @llvm.va_start(ptr %list)
  br label %loop
loop:
  %left = phi i32 [ %count, %entry ], [ %next, %loop ]
  %word = va_arg ptr %list, i32
  %wide = va_arg ptr %list, i64
  %real = va_arg ptr %list, double
  call i32 (ptr, ...) @printf(ptr @format, i32 %word, i64 %wide, double %real)
  %next = sub i32 %left, 1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}

define i32 @main() {
  call void (i32, i32, ...) @show(i32 10, i32 0,
    i32 1, i64 4294967297, double 1.5, i32 2, i64 8589934594, double 2.5,
    i32 3, i64 12884901891, double 3.5, i32 4, i64 17179869188, double 4.5,
    i32 5, i64 21474836485, double 5.5, i32 6, i64 25769803782, double 6.5,
    i32 7, i64 30064771079, double 7.5, i32 8, i64 34359738376, double 8.5,
    i32 9, i64 38654705673, double 9.5, i32 10, i64 42949672970, double 10.5)
  ret i32 0
}
