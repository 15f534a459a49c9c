; expect: works
define i64 @right_by_1(i64 %x, i64 %y) {
  %r = lshr i64 %x, 1
  ret i64 %r
}

; expect: works
define i64 @right_by_63(i64 %x, i64 %y) {
  %r = ashr i64 %x, 63
  ret i64 %r
}

; expect: works
define i64 @left_by_0(i64 %x, i64 %y) {
  %r = shl i64 %x, 0
  ret i64 %r
}

; expect: works
define i64 @left_by_31(i64 %x) {
  %r = shl i64 %x, 31
  ret i64 %r
}

; expect: works
define i64 @signed_by_5(i64 %x) {
  %r = ashr i64 %x, 5
  ret i64 %r
}

; expect: works
define i64 @sext_i33_i64(i64 %x) {
  %low = trunc i64 %x to i33
  %r = sext i33 %low to i64
  ret i64 %r
}
