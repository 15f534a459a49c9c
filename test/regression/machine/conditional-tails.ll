; Blocks that end with the same conditional branch share it, and then so do the blocks before them.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

declare void @one()
declare void @two()
declare void @release(ptr)

; CHECK-LABEL: drop_either:
; CHECK: lbz
; CHECK-NOT: lbz
; CHECK: addi {{.*}}, -1
; CHECK-NOT: {{lbz|addi .*, -1$}}
define void @drop_either(i1 %c, ptr %p) {
  br i1 %c, label %left, label %right
left:
  call void @one()
  %l.tag = load i8, ptr %p
  %l.plain = icmp eq i8 %l.tag, 3
  br i1 %l.plain, label %end, label %l.counted
l.counted:
  %l.old = load i32, ptr %p
  %l.new = add i32 %l.old, -1
  store i32 %l.new, ptr %p
  %l.gone = icmp eq i32 %l.new, 5
  br i1 %l.gone, label %free, label %end
right:
  call void @two()
  %r.tag = load i8, ptr %p
  %r.plain = icmp eq i8 %r.tag, 3
  br i1 %r.plain, label %end, label %r.counted
r.counted:
  %r.old = load i32, ptr %p
  %r.new = add i32 %r.old, -1
  store i32 %r.new, ptr %p
  %r.gone = icmp eq i32 %r.new, 5
  br i1 %r.gone, label %free, label %end
free:
  call void @release(ptr %p)
  br label %end
end:
  ret void
}
