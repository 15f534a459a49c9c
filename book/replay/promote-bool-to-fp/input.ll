define double @signed(i1 %flag) {
  %r = sitofp i1 %flag to double
  ret double %r
}

define double @unsigned(i1 %flag) {
  %r = uitofp i1 %flag to double
  ret double %r
}
