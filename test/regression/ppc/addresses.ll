; An address is a register plus a displacement, or the sum of two registers.
; RUN: dagwood-llc -march=ppc32 -O0 %s -o - | FileCheck %s

; CHECK-LABEL: near:
; CHECK: lwz {{%.*}}, 32764(
define i32 @near(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 32764
  %r = load i32, ptr %q
  ret i32 %r
}

; CHECK-LABEL: far:
; CHECK: addis [[HIGH:%[a-z0-9]+]], {{%.*}}, 1
; CHECK-NEXT: stw {{%.*}}, -32768([[HIGH]])
define void @far(ptr %p, i32 %x) {
  %q = getelementptr i8, ptr %p, i32 32768
  store i32 %x, ptr %q
  ret void
}

; CHECK-LABEL: indexed:
; CHECK-NOT: add
; CHECK: lwzx
define i32 @indexed(ptr %p, i32 %i) {
  %q = getelementptr i8, ptr %p, i32 %i
  %r = load i32, ptr %q
  ret i32 %r
}
