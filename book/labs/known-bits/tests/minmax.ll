; What a minimum or a maximum says about the top bits.

; expect: saves 1 instruction
define i32 @not_negative(i32 %x) {
  %smax = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %sdiv = sdiv i32 %smax, 16
  ret i32 %sdiv
}

; expect: saves 1 instruction
define i32 @clamp(i32 %x) {
  %smax = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %smin = call i32 @llvm.smin.i32(i32 %smax, i32 1000)
  %and = and i32 %smin, 1023
  ret i32 %and
}

; expect: saves 1 instruction
define i32 @at_least(i32 %x) {
  %umax = call i32 @llvm.umax.i32(i32 %x, i32 -1073741824)
  %lshr = lshr i32 %umax, 30
  ret i32 %lshr
}

; expect: correct
define i32 @may_be_negative(i32 %x) {
  %smin = call i32 @llvm.smin.i32(i32 %x, i32 1000)
  %and = and i32 %smin, 1023
  ret i32 %and
}

declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
