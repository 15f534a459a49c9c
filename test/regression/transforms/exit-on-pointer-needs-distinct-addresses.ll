; A pointer can end a loop only if no earlier trip has the address of the last one. Each loop that
; main runs makes 9 trips, and its address comes round again sooner.
; RUN: %run-ppc %s -O2; test $? = 27
; RUN: %run-x86 %s -O2; test $? = 27
; RUN: dagwood-llc -march=ppc32 -stop-after=strength-reduce %s -o - | FileCheck %s

@nine = global i32 9
@cell = global i32 0

; The address is not accessed until the loop is over.
define i32 @afterwards(i32 %n, ptr %base) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %trips = phi i32 [100, %entry], [%fewer, %loop]
  %p = getelementptr [1073741824 x i8], ptr %base, i32 %i
  %fewer = sub i32 %trips, 1
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  %v = load volatile i8, ptr %p
  ret i32 %fewer
}

; It is accessed on each trip, and is in bounds, but the index wraps first. A step of 4 keeps it on
; the one cell.
define i32 @shifted(i32 %n, ptr %base) {
entry:
  %end = mul i32 %n, 4
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %trips = phi i32 [100, %entry], [%fewer, %loop]
  %index = shl i32 %i, 30
  %p = getelementptr inbounds [3 x i8], ptr %base, i32 %index
  %v = load volatile i8, ptr %p
  %fewer = sub i32 %trips, 1
  %next = add i32 %i, 4
  %done = icmp eq i32 %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %fewer
}

; The same, but it is the address arithmetic that wraps.
define i32 @scaled(i32 %n, ptr %base) {
entry:
  %end = mul i32 %n, 4
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %trips = phi i32 [100, %entry], [%fewer, %loop]
  %p = getelementptr [1073741824 x i8], ptr %base, i32 %i
  store volatile i8 0, ptr %p
  %fewer = sub i32 %trips, 1
  %next = add i32 %i, 4
  %done = icmp eq i32 %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %fewer
}

; This counter stands still, so with an %n of 2^30 there is no last trip. The address for that count
; wraps round to the first.
; CHECK-LABEL: @standing(
; CHECK: [[DONE:%[^ ]+]] = icmp eq i32 %next, %n
; CHECK: br i1 [[DONE]]
define void @standing(i32 %n, ptr %base) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %p = getelementptr inbounds [3 x i32], ptr %base, i32 %i
  store volatile i32 0, ptr %p
  %next = add i32 %i, 0
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

define i32 @main() {
  %n = load volatile i32, ptr @nine
  %a = call i32 @afterwards(i32 %n, ptr @cell)
  %b = call i32 @shifted(i32 %n, ptr @cell)
  %c = call i32 @scaled(i32 %n, ptr @cell)
  %ab = add i32 %a, %b
  %left = add i32 %ab, %c
  %trips = sub i32 300, %left
  ret i32 %trips
}
