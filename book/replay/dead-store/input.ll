define void @set_twice(ptr %p, i32 %x) {
  store i32 0, ptr %p
  store i32 %x, ptr %p
  ret void
}
