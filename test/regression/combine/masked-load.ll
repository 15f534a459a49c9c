; A load whose only user keeps its low 8 or 16 bits is a narrower zero-extending load.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - \
; RUN:   | FileCheck %s --check-prefixes=CHECK,BIG
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - \
; RUN:   | FileCheck %s --check-prefixes=CHECK,LITTLE
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=masked-load %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/masked-load.c
; RUN: %run-x86 %s %S/Inputs/masked-load.c

@word = external global i32

; CHECK-LABEL: @byte:
; BIG: {{@word\+3|add t[0-9]+, 3}}
; LITTLE-NOT: {{@word\+|= add }}
; CHECK: load<zext i8>
; CHECK-NOT: and
; OFF-LABEL: @byte:
; OFF: load<i32>
; OFF: and {{t[0-9]+}}, 255
define i32 @byte() {
  %v = load i32, ptr @word
  %r = and i32 %v, 255
  ret i32 %r
}

; CHECK-LABEL: @half:
; BIG: {{@word\+2|add t[0-9]+, 2}}
; LITTLE-NOT: {{@word\+|= add }}
; CHECK: load<zext i16>
; CHECK-NOT: and
define i32 @half() {
  %v = load i32, ptr @word
  %r = and i32 %v, 65535
  ret i32 %r
}

; CHECK-LABEL: @twelve_bits:
; CHECK: and {{t[0-9]+}}, 4095
define i32 @twelve_bits() {
  %v = load i32, ptr @word
  %r = and i32 %v, 4095
  ret i32 %r
}

; CHECK-LABEL: @not_the_low_bits:
; CHECK: load<i32>
; CHECK: and {{t[0-9]+}}, 65280
define i32 @not_the_low_bits() {
  %v = load i32, ptr @word
  %r = and i32 %v, 65280
  ret i32 %r
}

; CHECK-LABEL: @second_user:
; CHECK-NOT: load<zext
; CHECK: and {{t[0-9]+}}, 255
define i32 @second_user() {
  %v = load i32, ptr @word
  %r = and i32 %v, 255
  %sum = add i32 %r, %v
  ret i32 %sum
}

; CHECK-LABEL: @volatile:
; CHECK: load<volatile i32>
; CHECK: and {{t[0-9]+}}, 255
define i32 @volatile() {
  %v = load volatile i32, ptr @word
  %r = and i32 %v, 255
  ret i32 %r
}
