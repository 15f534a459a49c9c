define void @widen(float %x, ptr %p) {
  %sum = fadd float %x, %x
  %wide = fpext float %sum to double
  store double %wide, ptr %p
  ret void
}
