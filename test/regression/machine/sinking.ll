; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

; CHECK-LABEL: one_way_needs_it:
; CHECK: cmpwi
; CHECK: mullw
define void @one_way_needs_it(i32 %x, ptr %p) {
  %square = mul i32 %x, %x
  %c = icmp eq i32 %x, 7
  br i1 %c, label %then, label %end
then:
  store i32 %square, ptr %p
  br label %end
end:
  ret void
}

; CHECK-LABEL: load_stays_before_store:
; CHECK: lwz
; CHECK: stw
; CHECK: b{{eq|ne}}
define void @load_stays_before_store(i32 %x, ptr %p, ptr %q) {
  %old = load i32, ptr %p
  store i32 %x, ptr %q
  %c = icmp eq i32 %x, 7
  br i1 %c, label %then, label %end
then:
  store i32 %old, ptr %q
  br label %end
end:
  ret void
}

; The high half is carried to the next block, where nothing reads it.
; CHECK-LABEL: dead_half:
; CHECK-NOT: mulhwu
; CHECK: blr
define i32 @dead_half(i64 %x, i64 %y, i1 %c) {
entry:
  %product = mul i64 %x, %y
  br i1 %c, label %then, label %end
then:
  br label %end
end:
  %either = phi i64 [ %product, %entry ], [ %x, %then ]
  %low = trunc i64 %either to i32
  ret i32 %low
}
