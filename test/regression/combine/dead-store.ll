; Of two neighbouring stores to one address the first goes, if nothing can read it.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=dead-store %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/dead-store.c
; RUN: %run-x86 %s %S/Inputs/dead-store.c

; CHECK-LABEL: @same_width:
; CHECK-NOT: store<
; CHECK: store<i32> {{t[0-9]+}}, 2,
; OFF-LABEL: @same_width:
; OFF: store<i32> {{t[0-9]+}}, 1,
; OFF: store<i32> {{t[0-9]+}}, 2,
define void @same_width(ptr %p) {
  store i32 1, ptr %p
  store i32 2, ptr %p
  ret void
}

; CHECK-LABEL: @wider_second:
; CHECK-NOT: store<i8>
; CHECK: store<i32>
define void @wider_second(ptr %p) {
  store i8 1, ptr %p
  store i32 2, ptr %p
  ret void
}

; CHECK-LABEL: @narrower_second:
; CHECK: store<i32>
; CHECK: store<i8>
define void @narrower_second(ptr %p) {
  store i32 -1, ptr %p
  store i8 2, ptr %p
  ret void
}

; The load is a second user of the first store's chain.
; CHECK-LABEL: @read_between:
; CHECK: store<i32> {{t[0-9]+}}, 1,
; CHECK: store<i32> {{t[0-9]+}}:1, 2,
define i32 @read_between(ptr %p, ptr %q) {
  store i32 1, ptr %p
  %v = load i32, ptr %q
  store i32 2, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @other_address:
; CHECK-COUNT-2: store<i32>
define void @other_address(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  ret void
}

; CHECK-LABEL: @volatiles:
; CHECK: store<volatile i32> {{t[0-9]+}}, 1,
; CHECK: store<i32> {{t[0-9]+}}, 2,
; CHECK: store<volatile i32> {{t[0-9]+}}, 3,
define void @volatiles(ptr %p) {
  store volatile i32 1, ptr %p
  store i32 2, ptr %p
  store volatile i32 3, ptr %p
  ret void
}
