; A function that saves nothing and calls nothing leaves the stack pointer alone.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s --implicit-check-not='%r1,'

; CHECK: blr
define i32 @leaf(i32 %x) {
  %unused = alloca [100 x i32]
  ret i32 %x
}
