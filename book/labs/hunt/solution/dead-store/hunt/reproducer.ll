; A narrow store does not hide a wide one.
; rule: dead-store
define void @reproducer(ptr %p, i32 %x, i8 %y) {
  store i32 %x, ptr %p, align 1
  store i8 %y, ptr %p, align 1
  ret void
}
