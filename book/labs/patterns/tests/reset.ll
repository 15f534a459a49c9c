; Clearing one bit.

; expect: saves 1 instruction on x86
define i32 @clear(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %shl = shl i32 1, %and
  %xor = xor i32 %shl, -1
  %and2 = and i32 %x, %xor
  ret i32 %and2
}

; expect: saves 1 instruction on x86
define i32 @clear_by_rotation(i32 %x, i32 %n) {
  %fshl = call i32 @llvm.fshl.i32(i32 -2, i32 -2, i32 %n)
  %and = and i32 %fshl, %x
  ret i32 %and
}

; expect: correct on x86
define i32 @keep_one(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %shl = shl i32 1, %and
  %and2 = and i32 %x, %shl
  ret i32 %and2
}

; expect: correct on x86
define i32 @clear_and_below(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %shl = shl i32 -2, %and
  %and2 = and i32 %x, %shl
  ret i32 %and2
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
