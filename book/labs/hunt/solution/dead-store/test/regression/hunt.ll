; A narrow store does not hide a wide one.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s | FileCheck %s

; CHECK-LABEL: dag @went_wrong:
; CHECK-COUNT-2: = store
define void @went_wrong(ptr %p, i32 %x, i8 %y) {
  store i32 %x, ptr %p, align 1
  store i8 %y, ptr %p, align 1
  ret void
}

; CHECK-LABEL: dag @still_fires:
; CHECK: = store
; CHECK-NOT: = store
define void @still_fires(ptr %p, i32 %x, i8 %y) {
  store i8 %y, ptr %p, align 1
  store i32 %x, ptr %p, align 1
  ret void
}
