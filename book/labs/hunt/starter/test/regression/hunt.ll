; Make this fail with the bug, fail if the rule is lost, and pass once the rule is mended.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s

; CHECK-LABEL: example
; CHECK: add
define i32 @example(i32 %x) {
  %sum = add i32 %x, 1
  ret i32 %sum
}
