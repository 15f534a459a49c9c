; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

; CHECK-LABEL: record:
; CHECK: and. {{%.*}}, %r3, %r4
; CHECK-NOT: cmp
; CHECK: blr
define i32 @record(i32 %x, i32 %y, i32 %a, i32 %b) {
  %both = and i32 %x, %y
  %c = icmp slt i32 %both, 0
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; A record form compares with zero alone.
; CHECK-LABEL: other_constant:
; CHECK: and %
; CHECK: cmpwi {{%.*}}, 7
define i32 @other_constant(i32 %x, i32 %y, i32 %a, i32 %b) {
  %both = and i32 %x, %y
  %c = icmp eq i32 %both, 7
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: update:
; CHECK: lbzu {{%.*}}, 1(%r3)
define ptr @update(ptr %start) {
entry:
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  %next = getelementptr i8, ptr %p, i32 1
  %byte = load i8, ptr %next
  %done = icmp eq i8 %byte, 0
  br i1 %done, label %exit, label %loop
exit:
  ret ptr %next
}

; CHECK-LABEL: other_offset:
; CHECK-NOT: stwu
; CHECK: blr
define ptr @other_offset(ptr %p, i32 %x) {
  %field = getelementptr i8, ptr %p, i32 8
  store i32 %x, ptr %field
  %next = getelementptr i8, ptr %p, i32 4
  ret ptr %next
}
