; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s --check-prefix=X86

declare void @abort() noreturn
declare void @work(i32, i32)

; CHECK-LABEL: dead_end_last:
; CHECK: blr
; CHECK: bl abort
define i32 @dead_end_last(i32 %x) {
  %c = icmp eq i32 %x, 0
  br i1 %c, label %fail, label %end
fail:
  call void @abort()
  unreachable
end:
  ret i32 %x
}

; CHECK-LABEL: weights:
; CHECK: li {{%.*}}, 22
; CHECK: li {{%.*}}, 11
define i32 @weights(i32 %x) {
  %c = icmp eq i32 %x, 0
  br i1 %c, label %rare, label %usual, !prof !0
rare:
  ret i32 11
usual:
  ret i32 22
}

; CHECK-LABEL: rotated:
; CHECK: b [[TEST:.LBB[0-9_]+]]
; CHECK-NEXT: [[BODY:.LBB[0-9_]+]]:
; CHECK-NEXT: stw
; CHECK-NEXT: [[TEST]]:
; CHECK: bne [[BODY]]
; X86-LABEL: rotated:
; X86: jmp
; X86-NEXT: align
define void @rotated(ptr %p) {
  br label %test
test:
  %x = load volatile i32, ptr %p
  %done = icmp eq i32 %x, 0
  br i1 %done, label %exit, label %body
body:
  store volatile i32 %x, ptr %p
  br label %test
exit:
  ret void
}

; CHECK-LABEL: shared_tail:
; CHECK: bl work
; CHECK-NOT: bl work
; CHECK: .size
define void @shared_tail(i32 %x, ptr %p) {
  %c = icmp eq i32 %x, 0
  br i1 %c, label %left, label %right
left:
  store volatile i32 %x, ptr %p
  call void @work(i32 1, i32 2)
  br label %end
right:
  call void @work(i32 1, i32 2)
  br label %end
end:
  store volatile i32 0, ptr null
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 2000}

; CHECK-LABEL: two_returns:
; CHECK: blr
; CHECK: blr
; CHECK: .size
define i32 @two_returns(i32 %x, ptr %p) {
entry:
  %c = icmp eq i32 %x, 0
  br i1 %c, label %rare, label %end, !prof !0
rare:
  store i32 1, ptr %p
  br label %end
end:
  ret i32 %x
}

; The phi needs a copy on the back edge. It goes before the header, so one branch closes the loop.
; CHECK-LABEL: copy_on_back_edge:
; CHECK: [[COPY:.LBB[0-9_]+]]:
; CHECK-NEXT: mr
; CHECK: bne [[COPY]]
; CHECK: blr
define ptr @copy_on_back_edge(ptr %head) {
entry:
  br label %loop
loop:
  %node = phi ptr [ %head, %entry ], [ %next, %loop ]
  %next = load ptr, ptr %node
  %done = icmp eq ptr %next, null
  br i1 %done, label %exit, label %loop
exit:
  ret ptr %node
}
