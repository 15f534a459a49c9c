; expect: works
define i64 @shl_i64(i64 %x, i64 %y) {
  %n = and i64 %y, 63
  %r = shl i64 %x, %n
  ret i64 %r
}

; expect: works
define i64 @lshr_i64(i64 %x, i64 %y) {
  %n = and i64 %y, 63
  %r = lshr i64 %x, %n
  ret i64 %r
}

; expect: works
define i64 @ashr_i64(i64 %x, i64 %y) {
  %n = and i64 %y, 63
  %r = ashr i64 %x, %n
  ret i64 %r
}

; expect: works
define i64 @left_by_40(i64 %x, i64 %y) {
  %r = shl i64 %x, 40
  ret i64 %r
}

; expect: works
define i64 @right_by_32(i64 %x, i64 %y) {
  %r = ashr i64 %x, 32
  ret i64 %r
}
