; expect: saves 1 instruction
define i32 @always_negative(i32 %x) {
  %smin = call i32 @llvm.smin.i32(i32 %x, i32 -5)
  %lshr = lshr i32 %smin, 31
  ret i32 %lshr
}

; expect: saves 1 instruction
define i32 @low_bits_in_common(i32 %x, i32 %y) {
  %shl = shl i32 %x, 3
  %lshr = lshr i32 %y, 4
  %shl2 = shl i32 %lshr, 3
  %smax = call i32 @llvm.smax.i32(i32 %shl, i32 %shl2)
  %and = and i32 %smax, -8
  %sdiv = sdiv i32 %and, 8
  ret i32 %sdiv
}

; expect: saves 1 instruction
define i16 @narrow_maximum(i16 %x) {
  %smax = call i16 @llvm.smax.i16(i16 %x, i16 1)
  %sdiv = sdiv i16 %smax, 4
  ret i16 %sdiv
}

; expect: correct
define i32 @unsigned_maximum_may_be_large(i32 %x) {
  %umax = call i32 @llvm.umax.i32(i32 %x, i32 5)
  %and = and i32 %umax, 2147483647
  ret i32 %and
}

; expect: correct
define i32 @signed_maximum_may_be_small(i32 %x) {
  %smax = call i32 @llvm.smax.i32(i32 %x, i32 -1073741824)
  %lshr = lshr i32 %smax, 30
  ret i32 %lshr
}

declare i16 @llvm.smax.i16(i16, i16)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
