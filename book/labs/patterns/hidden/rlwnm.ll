; expect: saves 1 instruction on ppc32
define i32 @one_bit(i32 %x, i32 %n) {
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %and = and i32 %fshl, -2147483648
  ret i32 %and
}

; expect: saves 1 instruction on ppc32
define i32 @short_amount(i32 %x, i32 %n) {
  %and = and i32 %n, 15
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %and)
  %and2 = and i32 %fshl, 255
  ret i32 %and2
}

; expect: correct on ppc32
define i32 @two_values(i32 %x, i32 %y, i32 %n) {
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 %n)
  %and = and i32 %fshl, 255
  ret i32 %and
}

; expect: unharmed on ppc32
define i32 @rotation_still_needed(i32 %x, i32 %n) {
  %fshr = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 %n)
  %and = and i32 %fshr, 255
  %mul = mul i32 %and, %fshr
  ret i32 %mul
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
