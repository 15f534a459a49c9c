; Address arithmetic on a loop counter becomes a stepped pointer.
; RUN: dagwood-llc -march=ppc32 -stop-after=strength-reduce %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=strength-reduce %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=strength-reduce -disable-rule=strength-reduce %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/stepped-pointer.c
; RUN: %run-x86 %s %S/Inputs/stepped-pointer.c

; CHECK-LABEL: @number_rows(
; CHECK: [[POINTER:%[^ ]+]] = phi ptr
; CHECK: store i32 %i, ptr [[POINTER]]
; CHECK: getelementptr i8, ptr [[POINTER]], i32 100
; OFF-NOT: phi ptr
define void @number_rows(ptr %rows, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %row = getelementptr [25 x i32], ptr %rows, i32 %i
  store i32 %i, ptr %row
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; The steps of a square are not all the same.
; CHECK-LABEL: @squares(
; CHECK-NOT: phi ptr
define void @squares(ptr %rows, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %square = mul i32 %i, %i
  %row = getelementptr [3 x i32], ptr %rows, i32 %square
  store i32 %i, ptr %row
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; The index wraps at another width than the counter.
; CHECK-LABEL: @wrapping(
; CHECK-NOT: phi ptr
define void @wrapping(ptr %rows, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %byte = trunc i32 %i to i8
  %index = zext i8 %byte to i32
  %row = getelementptr [3 x i32], ptr %rows, i32 %index
  store i32 %i, ptr %row
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
