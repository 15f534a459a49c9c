; A slot is free only if its last value ends before the next one starts.
; rule: share-spill-slot
define void @reproducer(ptr %p) {
  %x = load i128, ptr %p, align 1
  %y = mul i128 %x, %x
  store i128 %y, ptr %p, align 1
  ret void
}
