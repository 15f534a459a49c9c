; The copy is aligned wherever the stack pointer happens to be.
; RUN: %run-ppc %s -O0 | FileCheck %s
; RUN: %run-ppc %s -O2 | FileCheck %s
; RUN: %run-x86 %s -O0 | FileCheck %s
; RUN: %run-x86 %s -O2 | FileCheck %s
; CHECK-COUNT-2: 0 42 7

@format = constant [10 x i8] c"%d %d %d\0A\00"
@original = global [2 x i32] [i32 41, i32 42], align 64
declare i32 @printf(ptr, ...)

define void @show(i32 %first, ptr byval([2 x i32]) align 64 %copy, i32 %last) {
  %address = ptrtoint ptr %copy to i32
  %excess = urem i32 %address, 64
  %second = getelementptr i32, ptr %copy, i32 1
  %value = load i32, ptr %second
  call i32 (ptr, ...) @printf(ptr @format, i32 %excess, i32 %value, i32 %last)
  ret void
}

define i32 @main(i32 %one) {
  call void @show(i32 0, ptr byval([2 x i32]) align 64 @original, i32 7)
  %moved = alloca i8, i32 %one
  call void @show(i32 0, ptr byval([2 x i32]) align 64 @original, i32 7)
  ret i32 0
}
