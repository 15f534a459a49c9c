; Each result is a constant, once the analysis sees through a byte swap.

; expect: saves 1 instruction
define i32 @zeros_move(i32 %x) {
  %shl = shl i32 %x, 8
  %bswap = call i32 @llvm.bswap.i32(i32 %shl)
  %and = and i32 %bswap, -16777216
  ret i32 %and
}

; expect: saves 1 instruction
define i32 @ones_move(i32 %x) {
  %or = or i32 %x, 1
  %bswap = call i32 @llvm.bswap.i32(i32 %or)
  %and = and i32 %bswap, 16777216
  ret i32 %and
}

; expect: correct
define i32 @zeros_do_not_stay(i32 %x) {
  %shl = shl i32 %x, 16
  %bswap = call i32 @llvm.bswap.i32(i32 %shl)
  %and = and i32 %bswap, -65536
  ret i32 %and
}

declare i32 @llvm.bswap.i32(i32)
