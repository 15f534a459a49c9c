; RUN: not dagwood-llc -march=ppc32 -stop-after=read %s -o - 2>&1 | FileCheck %s

define i32 @f(i8 %x) {
; CHECK: error-names-the-place.ll:[[@LINE+1]]:16: error: %x has type 'i8', not 'i32'
  %y = add i32 %x, 1
  ret i32 %y
}
