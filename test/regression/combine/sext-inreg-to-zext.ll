; Extending a sign that is known to be 0 is masking.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=sext-inreg-to-zext %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/sext-inreg-to-zext.c
; RUN: %run-x86 %s %S/Inputs/sext-inreg-to-zext.c

; CHECK-LABEL: @sign_is_zero:
; CHECK-NOT: sign_extend_inreg
; CHECK: and {{t[0-9]+}}, 127
; CHECK-NOT: sign_extend_inreg
; OFF-LABEL: @sign_is_zero:
; OFF: sign_extend_inreg<i8>
define i32 @sign_is_zero(i32 %x) {
  %cleared = and i32 %x, -129
  %r.up = shl i32 %cleared, 24
  %r = ashr i32 %r.up, 24
  ret i32 %r
}

; CHECK-LABEL: @sign_of_other_width:
; CHECK: sign_extend_inreg<i16>
define i32 @sign_of_other_width(i32 %x) {
  %cleared = and i32 %x, -129
  %r.up = shl i32 %cleared, 16
  %r = ashr i32 %r.up, 16
  ret i32 %r
}
