; An extending load to i64 loads the low half, and makes the high half from it.
; RUN: dagwood-llc -march=ppc32 -stop-after=legalize %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=legalize %s -o - | FileCheck %s
; RUN: %run-ppc %s %S/Inputs/expand-extload.c
; RUN: %run-x86 %s %S/Inputs/expand-extload.c

; CHECK-LABEL: @sign:
; CHECK: [[LOW:t[0-9]+]]: i32, chain = load<sext i16>
; CHECK: sra [[LOW]], 31
define i64 @sign(ptr %p) {
  %v = load i16, ptr %p
  %r = sext i16 %v to i64
  ret i64 %r
}

; CHECK-LABEL: @zero:
; CHECK: load<zext i8>
; CHECK: copy_to_reg<{{%r3|%edx}}> {{[t0-9:]+}}, 0
define i64 @zero(ptr %p) {
  %v = load i8, ptr %p
  %r = zext i8 %v to i64
  ret i64 %r
}

; The store must wait for the new load.
; CHECK-LABEL: @keeps_its_chain:
; CHECK: [[LOW:t[0-9]+]]: i32, chain = load<sext i16>
; CHECK: store<i32> [[LOW]]:1
define i64 @keeps_its_chain(ptr %p) {
  %v = load i16, ptr %p
  store i32 0, ptr %p
  %r = sext i16 %v to i64
  ret i64 %r
}

; CHECK-LABEL: @whole_half:
; CHECK-NOT: i64
; CHECK: sra {{t[0-9]+}}, 31
define i64 @whole_half(ptr %p) {
  %v = load i32, ptr %p
  %r = sext i32 %v to i64
  ret i64 %r
}

; Memory holds part of the high half too, so this is two loads.
; CHECK-LABEL: @more_than_a_half:
; CHECK-NOT: i64
; CHECK: load<sext i16>
define i64 @more_than_a_half(ptr %p) {
  %v = load i48, ptr %p
  %r = sext i48 %v to i64
  ret i64 %r
}
