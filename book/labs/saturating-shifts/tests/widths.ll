; Types that are too narrow, too wide, or not a power of two.

; expect: works
define i8 @unsigned8(i8 %x, i8 %n) {
  %and = and i8 %n, 7
  %sat = call i8 @llvm.ushl.sat.i8(i8 %x, i8 %and)
  ret i8 %sat
}

; expect: works
define i16 @signed16(i16 %x, i16 %n) {
  %and = and i16 %n, 15
  %sat = call i16 @llvm.sshl.sat.i16(i16 %x, i16 %and)
  ret i16 %sat
}

; expect: works
define i32 @unsigned24(i32 %x, i32 %n) {
  %trunc = trunc i32 %x to i24
  %urem = urem i32 %n, 24
  %trunc2 = trunc i32 %urem to i24
  %sat = call i24 @llvm.ushl.sat.i24(i24 %trunc, i24 %trunc2)
  %zext = zext i24 %sat to i32
  ret i32 %zext
}

; expect: works
define i64 @unsigned64(i64 %x, i64 %n) {
  %and = and i64 %n, 63
  %sat = call i64 @llvm.ushl.sat.i64(i64 %x, i64 %and)
  ret i64 %sat
}

; expect: works
define i64 @signed64(i64 %x, i64 %n) {
  %and = and i64 %n, 63
  %sat = call i64 @llvm.sshl.sat.i64(i64 %x, i64 %and)
  ret i64 %sat
}

; expect: works
define i64 @signed128(i64 %x, i64 %y, i64 %n) {
  %sext = sext i64 %x to i128
  %shl = shl i128 %sext, 40
  %zext = zext i64 %y to i128
  %or = or i128 %shl, %zext
  %and = and i64 %n, 127
  %zext2 = zext i64 %and to i128
  %sat = call i128 @llvm.sshl.sat.i128(i128 %or, i128 %zext2)
  %trunc = trunc i128 %sat to i64
  %lshr = lshr i128 %sat, 64
  %trunc2 = trunc i128 %lshr to i64
  %mul = mul i64 %trunc2, 3
  %xor = xor i64 %trunc, %mul
  ret i64 %xor
}

declare i128 @llvm.sshl.sat.i128(i128, i128)
declare i16 @llvm.sshl.sat.i16(i16, i16)
declare i24 @llvm.ushl.sat.i24(i24, i24)
declare i64 @llvm.sshl.sat.i64(i64, i64)
declare i64 @llvm.ushl.sat.i64(i64, i64)
declare i8 @llvm.ushl.sat.i8(i8, i8)
