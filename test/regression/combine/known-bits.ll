; What known bits sees through. Each function divides by %y / 2, which is not negative, so the
; division is unsigned just when the dividend's sign is known to be 0.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: %run-ppc %s %S/Inputs/known-bits.c
; RUN: %run-x86 %s %S/Inputs/known-bits.c

; CHECK-LABEL: @and:
; CHECK: = udiv
define i32 @and(i32 %x, i32 %y) {
  %small = lshr i32 %y, 4
  %v = and i32 %x, %small
  %divisor = lshr i32 %y, 1
  %r = sdiv i32 %v, %divisor
  ret i32 %r
}

; CHECK-LABEL: @add:
; CHECK: = udiv
define i32 @add(i32 %x, i32 %y) {
  %a = lshr i32 %x, 2
  %b = lshr i32 %y, 2
  %v = add i32 %a, %b
  %divisor = lshr i32 %y, 1
  %r = sdiv i32 %v, %divisor
  ret i32 %r
}

; CHECK-LABEL: @add_may_carry:
; CHECK: = sdiv
define i32 @add_may_carry(i32 %x, i32 %y) {
  %a = lshr i32 %x, 1
  %b = lshr i32 %y, 2
  %v = add i32 %a, %b
  %divisor = lshr i32 %y, 1
  %r = sdiv i32 %v, %divisor
  ret i32 %r
}

; CHECK-LABEL: @constant_minus:
; CHECK: = udiv
define i32 @constant_minus(i32 %x, i32 %y) {
  %small = and i32 %x, 15
  %v = sub i32 20, %small
  %divisor = lshr i32 %y, 1
  %r = sdiv i32 %v, %divisor
  ret i32 %r
}

; CHECK-LABEL: @constant_minus_may_borrow:
; CHECK: = sdiv
define i32 @constant_minus_may_borrow(i32 %x, i32 %y) {
  %small = and i32 %x, 15
  %v = sub i32 14, %small
  %divisor = lshr i32 %y, 1
  %r = sdiv i32 %v, %divisor
  ret i32 %r
}

; CHECK-LABEL: @zero_extension:
; CHECK: = udiv
define i32 @zero_extension(i32 %x, i32 %y) {
  %half = trunc i32 %x to i16
  %v = zext i16 %half to i32
  %divisor = lshr i32 %y, 1
  %r = sdiv i32 %v, %divisor
  ret i32 %r
}

; CHECK-LABEL: @sign_extension:
; CHECK: = sdiv
define i32 @sign_extension(i32 %x, i32 %y) {
  %half = trunc i32 %x to i16
  %v = sext i16 %half to i32
  %divisor = lshr i32 %y, 1
  %r = sdiv i32 %v, %divisor
  ret i32 %r
}

; CHECK-LABEL: @load:
; CHECK: = udiv
define i32 @load(i32 %x, i32 %y) {
  %p = inttoptr i32 %x to ptr
  %byte = load i8, ptr %p
  %v = zext i8 %byte to i32
  %divisor = lshr i32 %y, 1
  %r = sdiv i32 %v, %divisor
  ret i32 %r
}
