; expect: works
define i32 @constant_amounts(i32 %x) {
  %sat = call i32 @llvm.ushl.sat.i32(i32 %x, i32 5)
  %sat2 = call i32 @llvm.sshl.sat.i32(i32 %x, i32 31)
  %xor = xor i32 %sat, %sat2
  ret i32 %xor
}

; expect: works
define i32 @constant_values(i32 %n) {
  %and = and i32 %n, 31
  %sat = call i32 @llvm.ushl.sat.i32(i32 5, i32 %and)
  %sat2 = call i32 @llvm.sshl.sat.i32(i32 -1, i32 %and)
  %xor = xor i32 %sat, %sat2
  ret i32 %xor
}

declare i32 @llvm.sshl.sat.i32(i32, i32)
declare i32 @llvm.ushl.sat.i32(i32, i32)
