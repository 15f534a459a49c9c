declare void @elsewhere()

define double @store_twice(double %a, ptr %p, ptr %q) {
  %x = fadd double %a, %a
  call void @elsewhere()
  store double %x, ptr %p
  store double %x, ptr %q
  ret double %x
}
