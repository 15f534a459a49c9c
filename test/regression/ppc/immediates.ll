; A constant goes in the instruction, in two halves if need be.
; RUN: dagwood-llc -march=ppc32 -O0 %s -o - | FileCheck %s

; CHECK-LABEL: short:
; CHECK: li {{%.*}}, -32768
define i32 @short() {
  ret i32 -32768
}

; CHECK-LABEL: high:
; CHECK: lis {{%.*}}, 1
; CHECK-NOT: ori
define i32 @high() {
  ret i32 65536
}

; CHECK-LABEL: whole:
; CHECK: lis {{%.*}}, 0
; CHECK-NEXT: ori {{%.*}}, 32768
define i32 @whole() {
  ret i32 32768
}

; The low half is signed, so the high half makes up for it.
; CHECK-LABEL: add_borrows:
; CHECK: addis {{%.*}}, 2
; CHECK-NEXT: addi {{%.*}}, -32768
define i32 @add_borrows(i32 %x) {
  %r = add i32 %x, 98304
  ret i32 %r
}

; CHECK-LABEL: add_wraps:
; CHECK: addis {{%.*}}, -32768
; CHECK-NEXT: addi {{%.*}}, -1
define i32 @add_wraps(i32 %x) {
  %r = add i32 %x, 2147483647
  ret i32 %r
}

; CHECK-LABEL: subtractions:
; CHECK: addi {{%.*}}, -5
; CHECK-NEXT: subfic {{%.*}}, 7
; CHECK-NEXT: neg
; CHECK-NEXT: mulli {{%.*}}, -11
define i32 @subtractions(i32 %x) {
  %a = sub i32 %x, 5
  %b = sub i32 7, %a
  %c = sub i32 0, %b
  %d = mul i32 %c, -11
  ret i32 %d
}

; CHECK-LABEL: logic:
; CHECK: oris {{%.*}}, 1
; CHECK-NEXT: ori {{%.*}}, 65535
; CHECK-NEXT: xoris {{%.*}}, 32768
; CHECK-NEXT: not
define i32 @logic(i32 %x) {
  %a = or i32 %x, 131071
  %b = xor i32 %a, -2147483648
  %c = xor i32 %b, -1
  ret i32 %c
}

; CHECK-LABEL: masks:
; CHECK: rlwinm {{%.*}}, 0, 24, 27
; CHECK-NEXT: rlwinm {{%.*}}, 0, 28, 23
; CHECK-NEXT: andi. {{%.*}}, 5
; CHECK-NEXT: andis. {{%.*}}, 5
; CHECK: and %
define i32 @masks(i32 %x) {
  %run = and i32 %x, 240
  %wrapping = and i32 %run, -241
  %low = and i32 %wrapping, 5
  %high = and i32 %low, 327680
  %both = and i32 %high, 327685
  ret i32 %both
}
