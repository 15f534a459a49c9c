; A rotation by a register, and then a mask.

; expect: saves 1 instruction on ppc32
define i32 @low_byte(i32 %x, i32 %n) {
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %and = and i32 %fshl, 255
  ret i32 %and
}

; expect: saves 1 instruction on ppc32
define i32 @wrapping_mask(i32 %x, i32 %n) {
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %and = and i32 %fshl, -268435441
  ret i32 %and
}

; expect: saves 1 instruction on ppc32
define i32 @rightwards(i32 %x, i32 %n) {
  %fshr = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 %n)
  %and = and i32 %fshr, 1048320
  ret i32 %and
}

; expect: saves 2 instructions on ppc32
define i32 @masked_amount(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %and)
  %and2 = and i32 %fshl, 4080
  ret i32 %and2
}

; expect: correct on ppc32
define i32 @two_runs(i32 %x, i32 %n) {
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %and = and i32 %fshl, 3855
  ret i32 %and
}

; expect: unharmed on ppc32
define i32 @constant_amount(i32 %x) {
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 5)
  %and = and i32 %fshl, 255
  ret i32 %and
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
