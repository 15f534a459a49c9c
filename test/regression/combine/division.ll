; Division by a constant needs no divider. test/programs checks the quotients.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s | FileCheck %s

; CHECK-LABEL: dag @unsigned_power:
; CHECK: = srl {{t[0-9]+}}, 4
define i32 @unsigned_power(i32 %x) {
  %q = udiv i32 %x, 16
  ret i32 %q
}

; CHECK-LABEL: dag @signed_power:
; CHECK: = sra {{t[0-9]+}}, 31
; CHECK: = srl {{t[0-9]+}}, 28
; CHECK: = add
; CHECK: = sra {{t[0-9]+}}, 4
define i32 @signed_power(i32 %x) {
  %q = sdiv i32 %x, 16
  ret i32 %q
}

; CHECK-LABEL: dag @by_ten:
; CHECK: = umul_lohi {{t[0-9]+}}, -858993459
; CHECK-NEXT: = srl {{t[0-9]+}}:1, 3
define i32 @by_ten(i32 %x) {
  %q = udiv i32 %x, 10
  ret i32 %q
}

; CHECK-LABEL: dag @by_seven:
; CHECK: = umul_lohi {{t[0-9]+}}, 613566757
; CHECK: = sub
; CHECK: = srl {{t[0-9]+}}, 1
; CHECK: = add
; CHECK: = srl {{t[0-9]+}}, 2
define i32 @by_seven(i32 %x) {
  %q = udiv i32 %x, 7
  ret i32 %q
}

; CHECK-LABEL: dag @signed_by_three:
; CHECK: = smul_lohi {{t[0-9]+}}, 1431655766
; CHECK: = mul {{t[0-9]+}}, 3
; CHECK: = sub
define i32 @signed_by_three(i32 %x) {
  %q = srem i32 %x, 3
  ret i32 %q
}

; CHECK-LABEL: dag @by_zero_stays:
; CHECK: = udiv {{t[0-9]+}}, 0
define i32 @by_zero_stays(i32 %x) {
  %q = udiv i32 %x, 0
  ret i32 %q
}
