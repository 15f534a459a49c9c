; An in-register sign extension of one that is no wider changes nothing.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 -disable-rule=nested-sext-inreg %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: dagwood-llc -march=x86 -disable-rule=undemanded-bits -stats %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=ALONE # ch10
; RUN: %run-ppc %s %S/Inputs/nested-sext-inreg.c
; RUN: %run-x86 %s %S/Inputs/nested-sext-inreg.c

; Promotion extends the shifted value from 16 bits; it has been extended from 8 already.
; CHECK-LABEL: @outer_is_wider:
; CHECK-NOT: sign_extend_inreg<i16>
; CHECK: sign_extend_inreg<i8>
; CHECK-NOT: sign_extend_inreg<i16>
; CHECK: sra
; OFF-LABEL: @outer_is_wider:
; OFF: sign_extend_inreg<i8>
; OFF: sign_extend_inreg<i16>
; OFF-LABEL: @same_type:
define i16 @outer_is_wider(i8 %x) {
  %half = sext i8 %x to i16
  %r = ashr i16 %half, 2
  ret i16 %r
}

; ALONE: nested-sext-inreg
; CHECK-LABEL: @same_type:
; CHECK: sign_extend_inreg<i8>
; CHECK-NOT: sign_extend_inreg
define i32 @same_type(i32 %x) {
  %square = mul i32 %x, %x
  %once.up = shl i32 %square, 24
  %once = ashr i32 %once.up, 24
  %twice.up = shl i32 %once, 24
  %twice = ashr i32 %twice.up, 24
  %r = mul i32 %once, %twice
  ret i32 %r
}

; CHECK-LABEL: @outer_is_narrower:
; CHECK: sign_extend_inreg<i8>
define i32 @outer_is_narrower(i32 %x) {
  %half.up = shl i32 %x, 16
  %half = ashr i32 %half.up, 16
  %byte.up = shl i32 %half, 24
  %byte = ashr i32 %byte.up, 24
  ret i32 %byte
}
