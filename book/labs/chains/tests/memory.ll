; expect: works
define i32 @fetch(ptr %p) {
  %x = load i32, ptr %p
  ret i32 %x
}

; Nothing uses a store. Only the chain keeps it in the graph.
; expect: works
define void @put(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  ret void
}

; In some calls, %p and %q are the same.
; expect: works
define i32 @store_then_load(ptr %p, ptr %q, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %q
  ret i32 %y
}

; expect: works
define i32 @load_then_store(ptr %p, ptr %q, i32 %x) {
  %y = load i32, ptr %q
  store i32 %x, ptr %p
  ret i32 %y
}

; expect: works
define void @two_stores(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  ret void
}

; expect: works
define void @swap(ptr %p, ptr %q) {
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  store i32 %y, ptr %p
  store i32 %x, ptr %q
  ret void
}

; expect: works
define i32 @local(i32 %x) {
  %box = alloca i32
  store i32 %x, ptr %box
  %y = load i32, ptr %box
  ret i32 %y
}
