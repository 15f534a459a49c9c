; expect: saves 1 instruction
define i32 @amount_wraps(i32 %x, i32 %y) {
  %lshr = lshr i32 %y, 4
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %lshr, i32 40)
  %and = and i32 %fshl, 240
  ret i32 %and
}

; expect: saves 1 instruction
define i32 @ones_go_right(i32 %x, i32 %y) {
  %or = or i32 %x, 2
  %fshr = call i32 @llvm.fshr.i32(i32 %or, i32 %y, i32 4)
  %and = and i32 %fshr, 536870912
  ret i32 %and
}

; expect: correct
define i32 @right_is_not_left(i32 %x, i32 %y) {
  %lshr = lshr i32 %y, 4
  %fshr = call i32 @llvm.fshr.i32(i32 %x, i32 %lshr, i32 8)
  %and = and i32 %fshr, -241
  ret i32 %and
}

; expect: correct
define i64 @whole_turn(i64 %x, i64 %y) {
  %shl = shl i64 %x, 8
  %fshr = call i64 @llvm.fshr.i64(i64 %shl, i64 %y, i64 64)
  %and = and i64 %fshr, -256
  ret i64 %and
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
declare i64 @llvm.fshr.i64(i64, i64, i64)
