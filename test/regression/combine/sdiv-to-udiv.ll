; With both signs known to be 0, a signed division is an unsigned one.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=sdiv-to-udiv %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/sdiv-to-udiv.c
; RUN: %run-x86 %s %S/Inputs/sdiv-to-udiv.c

; CHECK-LABEL: @neither_negative:
; CHECK: udiv
; OFF-LABEL: @neither_negative:
; OFF: sdiv
define i32 @neither_negative(i32 %x, i32 %y) {
  %a = lshr i32 %x, 1
  %b = lshr i32 %y, 1
  %r = sdiv i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: @power_of_two:
; CHECK: srl {{t[0-9]+}}, 3
; CHECK-NEXT: copy_to_reg
define i32 @power_of_two(i32 %x) {
  %a = and i32 %x, 2147483647
  %r = sdiv i32 %a, 8
  ret i32 %r
}

; CHECK-LABEL: @dividend_unknown:
; CHECK: sdiv
define i32 @dividend_unknown(i32 %x, i32 %y) {
  %b = lshr i32 %y, 1
  %r = sdiv i32 %x, %b
  ret i32 %r
}

; CHECK-LABEL: @divisor_unknown:
; CHECK: sdiv
define i32 @divisor_unknown(i32 %x, i32 %y) {
  %a = lshr i32 %x, 1
  %r = sdiv i32 %a, %y
  ret i32 %r
}
