; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

; The condition is inverted, so that the block after the branch needs no jump.
; CHECK-LABEL: falls_through:
; CHECK: bge [[END:.LBB[0-9_]+]]
; CHECK-NOT: {{[[:space:]]b[[:space:]]}}
; CHECK: [[END]]:
define void @falls_through(i32 %x, i32 %y, ptr %p) {
  %c = icmp slt i32 %x, %y
  br i1 %c, label %then, label %end
then:
  store i32 0, ptr %p
  br label %end
end:
  store volatile i32 %x, ptr %p
  ret void
}

; Both ways lead through empty blocks to the same place.
; CHECK-LABEL: threads:
; CHECK-NOT: b{{.*}} .LBB
; CHECK: blr
define void @threads(i32 %x) {
  %c = icmp eq i32 %x, 0
  br i1 %c, label %left, label %right
left:
  br label %right
right:
  br label %end
end:
  ret void
}

; CHECK-LABEL: spins:
; CHECK: [[LOOP:.LBB[0-9_]+]]:
; CHECK-NEXT: b [[LOOP]]
define void @spins() {
  br label %one
one:
  br label %other
other:
  br label %one
}
