; expect: works
define i32 @element(ptr %p, i32 %i) {
  %index = and i32 %i, 3
  %at = getelementptr i32, ptr %p, i32 %index
  %x = load i32, ptr %at
  ret i32 %x
}

; expect: works
define i32 @field(ptr %p, i32 %i) {
  %index = and i32 %i, 1
  %at = getelementptr { i32, [2 x i32] }, ptr %p, i32 %index, i32 1, i32 1
  %x = load i32, ptr %at
  ret i32 %x
}

; The two may overlap, so every piece is read before any is written.
; expect: works
define void @whole(ptr %p, ptr %q) {
  %all = load { i32, [2 x i32] }, ptr %p
  store { i32, [2 x i32] } %all, ptr %q
  ret void
}

; expect: works
define i32 @after_an_array(ptr %p) {
  %at = getelementptr { [2 x i32], i32 }, ptr %p, i32 0, i32 1
  %x = load i32, ptr %at
  ret i32 %x
}
