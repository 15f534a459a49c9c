; RUN: dagwood-llc -march=ppc32 -O0 %s -o - | FileCheck %s

; CHECK-LABEL: copy:
; CHECK: lbz
; CHECK: stb
; CHECK: lhz
; CHECK: sth
define void @copy(ptr %p, ptr %q) {
  %byte = load i8, ptr %p
  store i8 %byte, ptr %q
  %half = load i16, ptr %p
  store i16 %half, ptr %q
  ret void
}

; No instruction loads a signed byte.
; CHECK-LABEL: signed_byte:
; CHECK: lbz
; CHECK-NEXT: extsb
define i32 @signed_byte(ptr %p) {
  %byte = load i8, ptr %p
  %r = sext i8 %byte to i32
  ret i32 %r
}

; CHECK-LABEL: odd_width:
; CHECK: slwi {{%.*}}, 27
; CHECK-NEXT: srawi {{%.*}}, 27
define i32 @odd_width(i32 %x) {
  %narrow = trunc i32 %x to i5
  %r = sext i5 %narrow to i32
  ret i32 %r
}
