; RUN: dagwood-llc -march=ppc32 -stop-after=dead-phi-webs %s | FileCheck %s

; CHECK-LABEL: @both(
; CHECK:      %low = icmp
; CHECK-NEXT: br i1 %low, label %[[SECOND:[a-z0-9]+]], label %out
; CHECK:      [[SECOND]]:
; CHECK-NEXT: [[HIGH:%[a-z0-9]+]] = icmp slt i32 %y, 9
; CHECK-NEXT: br i1 [[HIGH]], label %in, label %out
; CHECK:      phi i32 {{.*}}[ 0, %[[SECOND]] ]
define i32 @both(i32 %x, i32 %y) {
entry:
  %low = icmp sgt i32 %x, 1
  %high = icmp slt i32 %y, 9
  %inside = select i1 %low, i1 %high, i1 false
  br i1 %inside, label %in, label %out
in:
  br label %out
out:
  %result = phi i32 [ 0, %entry ], [ 1, %in ]
  ret i32 %result
}

; CHECK-LABEL: @field(
; CHECK:      later:
; CHECK-NEXT: [[FIELD:%[a-z0-9]+]] = getelementptr i8, ptr %p, i32 8
; CHECK-NEXT: load i32, ptr [[FIELD]]
define i32 @field(ptr %p) {
  %field = getelementptr i8, ptr %p, i32 8
  br label %later
later:
  %value = load i32, ptr %field
  ret i32 %value
}

; The address is wanted for itself, so repeating it would keep two registers busy.
; CHECK-LABEL: @escapes(
; CHECK:      later:
; CHECK-NEXT: store i32 0, ptr %field
define ptr @escapes(ptr %p) {
  %field = getelementptr i8, ptr %p, i32 8
  br label %later
later:
  store i32 0, ptr %field
  ret ptr %field
}

; CHECK-LABEL: @wide(
; CHECK:      later:
; CHECK-NEXT: zext i32 %x to i64
define i64 @wide(i32 %x, i64 %y) {
  %wide = zext i32 %x to i64
  br label %later
later:
  %product = mul i64 %wide, %y
  ret i64 %product
}

; %inner comes before the first access, so it cannot use a copy that was made for that access.
; CHECK-LABEL: @two_users(
; CHECK:      later:
; CHECK-NEXT: [[FIELD:%[a-z0-9]+]] = getelementptr i8, ptr %p, i32 8
; CHECK-NEXT: %inner = getelementptr i8, ptr [[FIELD]], i32 4
define void @two_users(ptr %p) {
  %field = getelementptr i8, ptr %p, i32 8
  br label %later
later:
  %inner = getelementptr i8, ptr %field, i32 4
  store i32 0, ptr %field
  store i32 1, ptr %inner
  ret void
}
