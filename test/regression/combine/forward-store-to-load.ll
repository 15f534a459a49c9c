; A load straight after a store to the same address is the stored value.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 -disable-rule=forward-store-to-load %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/forward-store-to-load.c
; RUN: %run-x86 %s %S/Inputs/forward-store-to-load.c

; CHECK-LABEL: @word:
; CHECK: store<i32>
; CHECK-NOT: load
; OFF-LABEL: @word:
; OFF: store<i32>
; OFF: load<i32>
define i32 @word(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %v = load i32, ptr %p
  ret i32 %v
}

; The trip through memory drops the high bits.
; CHECK-LABEL: @signed_byte:
; CHECK: store<{{(trunc )?}}i8>
; CHECK-NOT: load
; CHECK: sign_extend
define i32 @signed_byte(ptr %p, i32 %x) {
  %square = mul i32 %x, %x
  %byte = trunc i32 %square to i8
  store i8 %byte, ptr %p
  %v = load i8, ptr %p
  %r = sext i8 %v to i32
  ret i32 %r
}

; CHECK-LABEL: @unsigned_half:
; CHECK: store<{{(trunc )?}}i16>
; CHECK-NOT: load
; CHECK: and {{t[0-9]+}}, 65535
define i32 @unsigned_half(ptr %p, i32 %x) {
  %square = mul i32 %x, %x
  %half = trunc i32 %square to i16
  store i16 %half, ptr %p
  %v = load i16, ptr %p
  %r = zext i16 %v to i32
  ret i32 %r
}

; CHECK-LABEL: @other_width:
; CHECK: store<i32>
; CHECK: load<zext i8>
define i32 @other_width(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %v = load i8, ptr %p
  %r = zext i8 %v to i32
  ret i32 %r
}

; CHECK-LABEL: @other_type:
; CHECK: store<i32>
; CHECK: load<f32>
define float @other_type(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %v = load float, ptr %p
  ret float %v
}

; The second store may be to the same place.
; CHECK-LABEL: @store_between:
; CHECK: [[CHAIN:t[0-9]+]]: chain = store<i32> {{t[0-9]+}}, 2,
; CHECK: load<i32> [[CHAIN]]
define i32 @store_between(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @volatile_load:
; CHECK: load<volatile i32>
define i32 @volatile_load(ptr %p) {
  store i32 1, ptr %p
  %v = load volatile i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @volatile_store:
; CHECK: [[CHAIN:t[0-9]+]]: chain = store<volatile i32>
; CHECK: load<i32> [[CHAIN]]
define i32 @volatile_store(ptr %p) {
  store volatile i32 1, ptr %p
  %v = load i32, ptr %p
  ret i32 %v
}
