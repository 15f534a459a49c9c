; With the sign known to be 0, an arithmetic shift is a logical one.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=sra-to-srl %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/sra-to-srl.c
; RUN: %run-x86 %s %S/Inputs/sra-to-srl.c

; CHECK-LABEL: @not_negative:
; CHECK: srl
; CHECK-NOT: sra
; OFF-LABEL: @not_negative:
; OFF: sra
define i32 @not_negative(i32 %x, i32 %n) {
  %clear = and i32 %x, 2147483647
  %r = ashr i32 %clear, %n
  ret i32 %r
}

; CHECK-LABEL: @other_bit_is_zero:
; CHECK: sra
define i32 @other_bit_is_zero(i32 %x, i32 %n) {
  %clear = and i32 %x, -1073741825
  %r = ashr i32 %clear, %n
  ret i32 %r
}

; The top of the register is 0, but the top of the value need not be.
; CHECK-LABEL: @sign_of_a_byte:
; CHECK: sra
define i32 @sign_of_a_byte(i8 %x) {
  %half = zext i8 %x to i16
  %byte = trunc i16 %half to i8
  %shifted = ashr i8 %byte, 2
  %r = sext i8 %shifted to i32
  ret i32 %r
}
