; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -disable-rule=rotate-and-mask %s -o - | FileCheck %s --check-prefix=OFF

; CHECK-LABEL: field:
; CHECK: rlwinm {{%.*}}, 27, 24, 31
; CHECK-NOT: srwi
; OFF-LABEL: field:
; OFF: srwi
define i32 @field(i32 %x) {
  %shifted = lshr i32 %x, 5
  %r = and i32 %shifted, 255
  ret i32 %r
}

; CHECK-LABEL: scaled_field:
; CHECK-NOT: {{srwi|slwi}}
; CHECK: rlwinm {{%.*}}, 26, 22, 29
; CHECK-NOT: {{slwi|rlwinm}}
define i32 @scaled_field(i32 %x) {
  %shifted = lshr i32 %x, 8
  %field = and i32 %shifted, 255
  %r = shl i32 %field, 2
  ret i32 %r
}

; CHECK-LABEL: sign_copies_dropped:
; CHECK-NOT: srawi
; CHECK: rlwinm {{%.*}}, 8, 24, 30
define i32 @sign_copies_dropped(i32 %x) {
  %shifted = ashr i32 %x, 24
  %r = and i32 %shifted, 254
  ret i32 %r
}

; CHECK-LABEL: sign_copy_kept:
; CHECK: srawi {{%.*}}, 24
; CHECK-NEXT: rlwinm {{%.*}}, 0, 23, 31
define i32 @sign_copy_kept(i32 %x) {
  %shifted = ashr i32 %x, 24
  %r = and i32 %shifted, 511
  ret i32 %r
}

; CHECK-LABEL: mask_with_a_gap:
; CHECK: srwi
; CHECK-NEXT: andi.
define i32 @mask_with_a_gap(i32 %x) {
  %shifted = lshr i32 %x, 4
  %r = and i32 %shifted, 5
  ret i32 %r
}
