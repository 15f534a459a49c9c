; RUN: not dagwood-llc -march=ppc32 %s -o %t.s 2>&1 | FileCheck %s

; CHECK: too-large.ll:[[@LINE+1]]:{{.*}}the frame of 'huge' needs 3200000016 bytes, and the limit is
define void @huge() {
  %first = alloca [400000000 x i32]
  %second = alloca [400000000 x i32]
  store volatile i32 0, ptr %first
  store volatile i32 0, ptr %second
  ret void
}
