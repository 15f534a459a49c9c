; A load whose high bits are masked off may as well zero them. Such loads come from promotion,
; which X86 does not need for a byte or a half.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 -disable-rule=extload-to-zextload %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/extload-to-zextload.c
; RUN: %run-x86 %s %S/Inputs/extload-to-zextload.c

; The mask has low bits to clear, so it stays.
; CHECK-LABEL: @constant:
; CHECK: [[LOAD:t[0-9]+]]: i32, chain = load<zext i16>
; CHECK: and [[LOAD]], 4080
; OFF-LABEL: @constant:
; OFF: load<anyext i16>
define void @constant(ptr %p) {
  %v = load i16, ptr %p
  %r = and i16 %v, 4080
  store i16 %r, ptr %p
  ret void
}

; CHECK-LABEL: @shift:
; CHECK: load<zext i16>
; CHECK: and
; OFF-LABEL: @shift:
; OFF: load<anyext i16>
define void @shift(ptr %p, i32 %y) {
  %v = load i16, ptr %p
  %square = mul i32 %y, %y
  %high = lshr i32 %square, 16
  %mask = trunc i32 %high to i16
  %r = and i16 %v, %mask
  store i16 %r, ptr %p
  ret void
}

; The other user takes any high bits, and shares the new load.
; CHECK-LABEL: @second_user:
; CHECK: [[LOAD:t[0-9]+]]: i32, chain = load<zext i8>
; CHECK-NOT: load<
; CHECK: store<trunc i8> {{[t0-9:]+}}, [[LOAD]],
; CHECK-NOT: and
define i32 @second_user(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %q
  %quotient = udiv i8 -1, %v
  %r = zext i8 %quotient to i32
  ret i32 %r
}

; CHECK-LABEL: @high_bit_unknown:
; CHECK: load<anyext i16>
define void @high_bit_unknown(ptr %p, i32 %y) {
  %v = load i16, ptr %p
  %high = lshr i32 %y, 15
  %mask = trunc i32 %high to i16
  %r = and i16 %v, %mask
  store i16 %r, ptr %p
  ret void
}

; The other user needs the sign.
; CHECK-LABEL: @sign_extending:
; CHECK: load<sext i16>
; CHECK: and {{t[0-9]+}}, 4080
define i32 @sign_extending(ptr %p) {
  %v = load i16, ptr %p
  %wide = sext i16 %v to i32
  %masked = and i32 %wide, 4080
  %r = add i32 %masked, %wide
  ret i32 %r
}

; CHECK-LABEL: @volatile:
; CHECK: load<volatile anyext i16>
define void @volatile(ptr %p) {
  %v = load volatile i16, ptr %p
  %r = and i16 %v, 4080
  store i16 %r, ptr %p
  ret void
}
