; A slot is free only if its last value ends before the next one starts.
; Under lit the allocation is checked, so it is enough that went_wrong compiles.
; RUN: dagwood-llc -march=x86 -stats %s -o /dev/null 2>&1 | FileCheck %s

define void @went_wrong(ptr %p) {
  %x = load i128, ptr %p, align 1
  %y = mul i128 %x, %x
  store i128 %y, ptr %p, align 1
  ret void
}

; No floating-point register survives a call, and %x is dead before %y is loaded.
; CHECK: share-spill-slot
declare void @elsewhere()
define void @still_fires(ptr %p, ptr %q) {
  %x = load volatile double, ptr %p
  call void @elsewhere()
  store volatile double %x, ptr %p
  %y = load volatile double, ptr %q
  call void @elsewhere()
  store volatile double %y, ptr %q
  ret void
}
