; Extending a load is an extending load, and the load's other users get a truncation.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=extend-load %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/extend-load.c
; RUN: %run-x86 %s %S/Inputs/extend-load.c

; CHECK-LABEL: @sign:
; CHECK: i32, chain = load<sext i16>
; CHECK-NOT: extend
; OFF-LABEL: @sign:
; OFF: i16, chain = load<i16>
; OFF: sign_extend
define i32 @sign(ptr %p) {
  %v = load i16, ptr %p
  %r = sext i16 %v to i32
  ret i32 %r
}

; CHECK-LABEL: @zero:
; CHECK: i32, chain = load<zext i8>
; CHECK-NOT: _extend
define i32 @zero(ptr %p) {
  %v = load i8, ptr %p
  %r = zext i8 %v to i32
  ret i32 %r
}

; CHECK-LABEL: @second_user:
; CHECK: [[LOAD:t[0-9]+]]: i32, chain = load<sext i8>
; CHECK-NOT: chain = load<{{.*}}i8>
; CHECK: truncate [[LOAD]]
define i32 @second_user(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  %r = sext i8 %v to i32
  store i8 %v, ptr %q
  ret i32 %r
}

; One load cannot extend both ways.
; CHECK-LABEL: @both_ways:
; CHECK: load<{{[sz]}}ext i8>
; CHECK-NOT: load<
; CHECK: {{and|sign_extend}}
define i32 @both_ways(ptr %p) {
  %v = load i8, ptr %p
  %signed = sext i8 %v to i32
  %unsigned = zext i8 %v to i32
  %r = sub i32 %unsigned, %signed
  ret i32 %r
}

; CHECK-LABEL: @sign_then_zero:
; CHECK: i16, chain = load<sext i8>
; CHECK: zero_extend
define i32 @sign_then_zero(ptr %p) {
  %v = load i8, ptr %p
  %half = sext i8 %v to i16
  %r = zext i16 %half to i32
  ret i32 %r
}

; CHECK-LABEL: @volatile:
; CHECK: load<volatile i16>
; CHECK: sign_extend
define i32 @volatile(ptr %p) {
  %v = load volatile i16, ptr %p
  %r = sext i16 %v to i32
  ret i32 %r
}
