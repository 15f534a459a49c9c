target triple = "powerpc-linux-gnu"

define void @flip(ptr %flag) {
  %old = load i1, ptr %flag
  %new = xor i1 %old, true
  store i1 %new, ptr %flag
  ret void
}
