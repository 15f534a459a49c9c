; expect: at most 3 instructions
define void @stores(i32 %idle, ptr %p, i32 %unused, i32 %x) {
  %y = add i32 %x, %x
  store i32 %y, ptr %p
  ret void
}
