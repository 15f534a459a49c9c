; A branch on an inverted or re-tested boolean branches on the comparison itself.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 -disable-rule=branch-on-compare %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/branch-on-compare.c
; RUN: %run-x86 %s %S/Inputs/branch-on-compare.c

; CHECK-LABEL: @inverted:0
; CHECK: [[TEST:t[0-9]+]]: {{i[0-9]+}} = setcc<{{s?}}lt>
; CHECK-NEXT: brcond<bb2, bb1> t0, [[TEST]]
; OFF-LABEL: @inverted:0
; OFF: brcond<bb1, bb2>
define i32 @inverted(i32 %x, i32 %y) {
  %less = icmp slt i32 %x, %y
  %c = xor i1 %less, true
  br i1 %c, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}

; CHECK-LABEL: @retested:0
; CHECK: [[TEST:t[0-9]+]]: {{i[0-9]+}} = setcc<{{s?}}lt>
; CHECK-NEXT: brcond<bb1, bb2> t0, [[TEST]]
; OFF-LABEL: @retested:0
; OFF-COUNT-2: setcc
define i32 @retested(i32 %x, i32 %y) {
  %less = icmp slt i32 %x, %y
  %number = zext i1 %less to i32
  %c = icmp ne i32 %number, 0
  br i1 %c, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}

; Exchanging the destinations is right for a NaN too.
; CHECK-LABEL: @unordered:0
; CHECK: [[TEST:t[0-9]+]]: {{i[0-9]+}} = setcc<{{f?}}olt>
; CHECK-NEXT: brcond<bb2, bb1> t0, [[TEST]]
define i32 @unordered(double %x, double %y) {
  %less = fcmp olt double %x, %y
  %number = zext i1 %less to i32
  %c = icmp eq i32 %number, 0
  br i1 %c, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}

; CHECK-LABEL: @not_a_boolean:0
; CHECK: xor {{t[0-9]+}}, 2
define i32 @not_a_boolean(i32 %x, i32 %y) {
  %less = icmp slt i32 %x, %y
  %number = zext i1 %less to i32
  %other = xor i32 %number, 2
  %c = icmp ugt i32 %other, %y
  br i1 %c, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}

; The other bits of the sum must not count.
; CHECK-LABEL: @low_bit:0
; CHECK: and {{t[0-9]+}}, 1
; CHECK: brcond
define i32 @low_bit(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %bit = trunc i32 %sum to i1
  %c = xor i1 %bit, true
  br i1 %c, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}
