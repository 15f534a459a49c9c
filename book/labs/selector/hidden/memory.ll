; No displacement holds this offset.
; expect: works
define i32 @far(ptr %p, i32 %x) {
entry:
  %below = getelementptr i8, ptr %p, i32 -65536
  br label %next
next:
  %at = getelementptr i8, ptr %below, i32 65540
  %old = load i32, ptr %at
  store i32 %x, ptr %at
  ret i32 %old
}
