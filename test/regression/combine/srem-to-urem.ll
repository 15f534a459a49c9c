; With both signs known to be 0, a signed remainder is an unsigned one.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=srem-to-urem %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/srem-to-urem.c
; RUN: %run-x86 %s %S/Inputs/srem-to-urem.c

; CHECK-LABEL: @neither_negative:
; CHECK: urem
; OFF-LABEL: @neither_negative:
; OFF: srem
define i32 @neither_negative(i32 %x, i32 %y) {
  %a = lshr i32 %x, 1
  %b = lshr i32 %y, 1
  %r = srem i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: @power_of_two:
; CHECK: and {{t[0-9]+}}, 7
; CHECK-NEXT: copy_to_reg
define i32 @power_of_two(i32 %x) {
  %a = and i32 %x, 2147483647
  %r = srem i32 %a, 8
  ret i32 %r
}

; CHECK-LABEL: @dividend_unknown:
; CHECK: srem
define i32 @dividend_unknown(i32 %x, i32 %y) {
  %b = lshr i32 %y, 1
  %r = srem i32 %x, %b
  ret i32 %r
}

; CHECK-LABEL: @divisor_unknown:
; CHECK: srem
define i32 @divisor_unknown(i32 %x, i32 %y) {
  %a = lshr i32 %x, 1
  %r = srem i32 %a, %y
  ret i32 %r
}
