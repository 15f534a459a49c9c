; An i1 converts to 0, and to 1 if it is unsigned or -1 if it is signed.
; RUN: dagwood-llc -march=ppc32 -O0 -stats %s -o /dev/null 2>&1 | FileCheck %s
; RUN: dagwood-llc -march=x86 -O0 -stats %s -o /dev/null 2>&1 | FileCheck %s # ch08
; RUN: %run-ppc %s %S/Inputs/promote-bool-to-fp.c
; RUN: %run-x86 %s %S/Inputs/promote-bool-to-fp.c # ch08

; The conversion from a byte is not one of them.
; CHECK: {{^ *}}4 promote-bool-to-fp

define float @unsigned_float(i32 %x) {
  %bit = trunc i32 %x to i1
  %r = uitofp i1 %bit to float
  ret float %r
}

define float @signed_float(i32 %x) {
  %bit = trunc i32 %x to i1
  %r = sitofp i1 %bit to float
  ret float %r
}

define double @unsigned_double(i32 %x) {
  %bit = trunc i32 %x to i1
  %r = uitofp i1 %bit to double
  ret double %r
}

define double @signed_double(i32 %x) {
  %bit = trunc i32 %x to i1
  %r = sitofp i1 %bit to double
  ret double %r
}

define double @from_byte(i32 %x) {
  %byte = trunc i32 %x to i8
  %r = sitofp i8 %byte to double
  ret double %r
}
