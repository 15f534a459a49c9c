; RUN: dagwood-llc -march=ppc32 -O0 %s -o - | FileCheck %s

@table = global [4 x i32] zeroinitializer
declare void @variadic(i32, ...)

; CHECK-LABEL: address:
; CHECK: lis [[R:%r[0-9]+]], table@ha
; CHECK-NEXT: addi [[R]], [[R]], table@l
define ptr @address() {
  ret ptr @table
}

; CHECK-LABEL: element:
; CHECK: lis [[R:%r[0-9]+]], table+8@ha
; CHECK-NEXT: lwz {{%.*}}, table+8@l([[R]])
define i32 @element() {
  %r = load i32, ptr getelementptr (i8, ptr @table, i32 8)
  ret i32 %r
}

; CHECK-LABEL: indirect:
; CHECK: mflr %r0
; CHECK-NEXT: stw %r0, 4(%r1)
; CHECK-NEXT: stwu %r1, -16(%r1)
; CHECK: mtctr
; CHECK-NEXT: bctrl
; CHECK-NEXT: lwz %r0, 20(%r1)
; CHECK-NEXT: addi %r1, %r1, 16
; CHECK-NEXT: mtlr %r0
; CHECK-NEXT: blr
define void @indirect(ptr %callee) nounwind {
  call void %callee()
  ret void
}

; CHECK-LABEL: no_floats:
; CHECK: crclr 6
; CHECK-NEXT: bl variadic
define void @no_floats() {
  call void (i32, ...) @variadic(i32 1, i32 2)
  ret void
}
