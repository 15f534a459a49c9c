; A slot is free only if its last value ends before the next one starts.
; Under lit the allocation is checked, so it is enough that went_wrong compiles.
; RUN: dagwood-llc -march=x86 -stats %s -o /dev/null 2>&1 | FileCheck %s

define void @went_wrong(ptr %p) {
  %x = load i128, ptr %p, align 1
  %y = mul i128 %x, %x
  store i128 %y, ptr %p, align 1
  ret void
}

; CHECK: share-spill-slot
define void @still_fires(ptr %p) {
  %x = load i192, ptr %p, align 1
  %y = mul i192 %x, %x
  store i192 %y, ptr %p, align 1
  ret void
}
