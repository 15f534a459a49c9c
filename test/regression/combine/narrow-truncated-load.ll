; Truncating a load that has no other user loads fewer bytes. The byte order says which.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - \
; RUN:   | FileCheck %s --check-prefixes=CHECK,BIG
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - \
; RUN:   | FileCheck %s --check-prefixes=CHECK,LITTLE
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=narrow-truncated-load %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/narrow-truncated-load.c
; RUN: %run-x86 %s %S/Inputs/narrow-truncated-load.c

@word = external global i32
@wide = external global i64

; CHECK-LABEL: @low_half:
; BIG: {{@word\+2|add t[0-9]+, 2}}
; LITTLE-NOT: {{@word\+|= add }}
; CHECK: load<i16>
; OFF-LABEL: @low_half:
; OFF: load<i32>
; OFF: truncate
define void @low_half(ptr %out) {
  %v = load i32, ptr @word
  %r = trunc i32 %v to i16
  store i16 %r, ptr %out
  ret void
}

; CHECK-LABEL: @high_byte:
; BIG-NOT: {{@word\+|= add }}
; LITTLE: {{@word\+3|add t[0-9]+, 3}}
; CHECK: load<i8>
define void @high_byte(ptr %out) {
  %v = load i32, ptr @word
  %high = lshr i32 %v, 24
  %r = trunc i32 %high to i8
  store i8 %r, ptr %out
  ret void
}

; CHECK-LABEL: @low_word:
; BIG: {{@wide\+4|add t[0-9]+, 4}}
; CHECK-NOT: load<i64>
; CHECK: load<i32>
define i32 @low_word() {
  %v = load i64, ptr @wide
  %r = trunc i64 %v to i32
  ret i32 %r
}

; CHECK-LABEL: @second_user:
; CHECK-NOT: load<i16>
; CHECK: truncate
define i32 @second_user(ptr %out) {
  %v = load i32, ptr @word
  %r = trunc i32 %v to i16
  store i16 %r, ptr %out
  ret i32 %v
}

; CHECK-LABEL: @not_whole_bytes:
; CHECK: load<i32>
; CHECK: srl {{t[0-9]+}}, 4
define i8 @not_whole_bytes() {
  %v = load i32, ptr @word
  %shifted = lshr i32 %v, 4
  %r = trunc i32 %shifted to i8
  ret i8 %r
}

; A half from bit 24 would reach outside the word.
; CHECK-LABEL: @past_the_end:
; CHECK-NOT: i16>
; CHECK: return
define zeroext i16 @past_the_end() {
  %v = load i32, ptr @word
  %shifted = lshr i32 %v, 24
  %r = trunc i32 %shifted to i16
  ret i16 %r
}

; CHECK-LABEL: @volatile:
; CHECK: load<volatile i32>
define i16 @volatile() {
  %v = load volatile i32, ptr @word
  %r = trunc i32 %v to i16
  ret i16 %r
}
