; expect: works
define i8 @signed8(i8 %x, i8 %n) {
  %and = and i8 %n, 7
  %sat = call i8 @llvm.sshl.sat.i8(i8 %x, i8 %and)
  ret i8 %sat
}

; expect: works
define i16 @unsigned16(i16 %x, i16 %n) {
  %and = and i16 %n, 15
  %sat = call i16 @llvm.ushl.sat.i16(i16 %x, i16 %and)
  ret i16 %sat
}

; expect: works
define i32 @signed5(i32 %x, i32 %n) {
  %trunc = trunc i32 %x to i5
  %urem = urem i32 %n, 5
  %trunc2 = trunc i32 %urem to i5
  %sat = call i5 @llvm.sshl.sat.i5(i5 %trunc, i5 %trunc2)
  %sext = sext i5 %sat to i32
  ret i32 %sext
}

; expect: works
define i32 @unsigned17(i32 %x, i32 %n) {
  %trunc = trunc i32 %x to i17
  %urem = urem i32 %n, 17
  %trunc2 = trunc i32 %urem to i17
  %sat = call i17 @llvm.ushl.sat.i17(i17 %trunc, i17 %trunc2)
  %zext = zext i17 %sat to i32
  ret i32 %zext
}

; expect: works
define i64 @signed40(i64 %x, i64 %n) {
  %trunc = trunc i64 %x to i40
  %urem = urem i64 %n, 40
  %trunc2 = trunc i64 %urem to i40
  %sat = call i40 @llvm.sshl.sat.i40(i40 %trunc, i40 %trunc2)
  %sext = sext i40 %sat to i64
  ret i64 %sext
}

; expect: works
define i64 @unsigned128(i64 %x, i64 %y, i64 %n) {
  %sext = sext i64 %x to i128
  %shl = shl i128 %sext, 40
  %zext = zext i64 %y to i128
  %or = or i128 %shl, %zext
  %and = and i64 %n, 127
  %zext2 = zext i64 %and to i128
  %sat = call i128 @llvm.ushl.sat.i128(i128 %or, i128 %zext2)
  %trunc = trunc i128 %sat to i64
  %lshr = lshr i128 %sat, 64
  %trunc2 = trunc i128 %lshr to i64
  %mul = mul i64 %trunc2, 3
  %xor = xor i64 %trunc, %mul
  ret i64 %xor
}

declare i128 @llvm.ushl.sat.i128(i128, i128)
declare i16 @llvm.ushl.sat.i16(i16, i16)
declare i17 @llvm.ushl.sat.i17(i17, i17)
declare i40 @llvm.sshl.sat.i40(i40, i40)
declare i5 @llvm.sshl.sat.i5(i5, i5)
declare i8 @llvm.sshl.sat.i8(i8, i8)
