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
define i64 @left_by_1(i64 %x) {
  %r = shl i64 %x, 1
  ret i64 %r
}

; expect: works
define i64 @right_by_5(i64 %x) {
  %r = lshr i64 %x, 5
  ret i64 %r
}

; expect: works
define i64 @right_by_31(i64 %x) {
  %r = ashr i64 %x, 31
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

; expect: works
define i64 @ashr_i40(i64 %x) {
  %low = trunc i64 %x to i40
  %shifted = ashr i40 %low, 3
  %r = zext i40 %shifted to i64
  ret i64 %r
}

; An i40 is promoted to an i64, whose high half then holds the sign.
; expect: works
define i64 @sext_i40_i64(i64 %x) {
  %low = trunc i64 %x to i40
  %r = sext i40 %low to i64
  ret i64 %r
}
