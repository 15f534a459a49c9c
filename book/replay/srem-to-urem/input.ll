define i32 @remainder(i32 %x) {
  %small = lshr i32 %x, 4
  %r = srem i32 %small, 8
  ret i32 %r
}
