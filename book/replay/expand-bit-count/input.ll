define i64 @leading_zeros(i64 %x) {
  %count = call i64 @llvm.ctlz.i64(i64 %x, i1 false)
  ret i64 %count
}
