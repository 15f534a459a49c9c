; expect: saves 1 instruction
define i16 @swaps_two_bytes(i16 %x) {
  %or = or i16 %x, 768
  %bswap = call i16 @llvm.bswap.i16(i16 %or)
  %and = and i16 %bswap, 2
  ret i16 %and
}

; expect: saves 1 instruction
define i64 @swaps_eight_bytes(i64 %x) {
  %or = or i64 %x, 4080
  %bswap = call i64 @llvm.bswap.i64(i64 %or)
  %lshr = lshr i64 %bswap, 60
  ret i64 %lshr
}

; expect: correct
define i32 @bits_keep_their_order(i32 %x) {
  %and = and i32 %x, -129
  %bswap = call i32 @llvm.bswap.i32(i32 %and)
  %and2 = and i32 %bswap, -16777217
  ret i32 %and2
}

declare i16 @llvm.bswap.i16(i16)
declare i32 @llvm.bswap.i32(i32)
declare i64 @llvm.bswap.i64(i64)
