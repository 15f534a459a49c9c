; Subtracting a constant is adding its negation, which other rules know how to merge.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=sub-constant %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/sub-constant.c
; RUN: %run-x86 %s %S/Inputs/sub-constant.c

; CHECK-LABEL: @constant:
; CHECK: add {{t[0-9]+}}, -5
; OFF-LABEL: @constant:
; OFF: sub {{t[0-9]+}}, 5
define i32 @constant(i32 %x) {
  %r = sub i32 %x, 5
  ret i32 %r
}

; CHECK-LABEL: @merges:
; CHECK: add {{t[0-9]+}}, 7
; CHECK-NOT: {{add|sub}}
define i32 @merges(i32 %x) {
  %sum = add i32 %x, 12
  %r = sub i32 %sum, 5
  ret i32 %r
}

; It is its own negation.
; CHECK-LABEL: @least_integer:
; CHECK-NOT: sub
; CHECK: -2147483648
define i32 @least_integer(i32 %x) {
  %r = sub i32 %x, -2147483648
  ret i32 %r
}

; CHECK-LABEL: @wide:
; CHECK: i64 = add {{t[0-9]+}}, -4294967297
define i64 @wide(i64 %x) {
  %r = sub i64 %x, 4294967297
  ret i64 %r
}

; CHECK-LABEL: @from_a_constant:
; CHECK: sub 5,
define i32 @from_a_constant(i32 %x) {
  %r = sub i32 5, %x
  ret i32 %r
}
