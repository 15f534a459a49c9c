; Funnel shifts and rotations by constants.

; expect: saves 1 instruction
define i32 @left(i32 %x, i32 %y) {
  %shl = shl i32 %x, 4
  %lshr = lshr i32 %y, 4
  %fshl = call i32 @llvm.fshl.i32(i32 %shl, i32 %lshr, i32 8)
  %and = and i32 %fshl, 4080
  ret i32 %and
}

; expect: saves 1 instruction
define i32 @right(i32 %x, i32 %y) {
  %shl = shl i32 %x, 4
  %lshr = lshr i32 %y, 4
  %fshr = call i32 @llvm.fshr.i32(i32 %shl, i32 %lshr, i32 8)
  %and = and i32 %fshr, 267386880
  ret i32 %and
}

; expect: saves 1 instruction
define i32 @rotation(i32 %x) {
  %or = or i32 %x, -2147483648
  %fshl = call i32 @llvm.fshl.i32(i32 %or, i32 %or, i32 3)
  %and = and i32 %fshl, 4
  ret i32 %and
}

; expect: correct
define i32 @unknown_amount(i32 %x, i32 %y, i32 %n) {
  %shl = shl i32 %x, 8
  %lshr = lshr i32 %y, 8
  %fshl = call i32 @llvm.fshl.i32(i32 %shl, i32 %lshr, i32 %n)
  %and = and i32 %fshl, -256
  ret i32 %and
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
