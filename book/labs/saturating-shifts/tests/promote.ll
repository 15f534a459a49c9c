; Each narrow shift must be shorter than the same shift spelt out at its own width.

; expect: beats @spelt_unsigned8 on ppc32
define i8 @short_unsigned8(i8 %x, i8 %n) {
  %and = and i8 %n, 7
  %sat = call i8 @llvm.ushl.sat.i8(i8 %x, i8 %and)
  ret i8 %sat
}

; expect: correct on ppc32
define i8 @spelt_unsigned8(i8 %x, i8 %n) {
  %and = and i8 %n, 7
  %shl = shl i8 %x, %and
  %lshr = lshr i8 %shl, %and
  %eq = icmp eq i8 %lshr, %x
  %select = select i1 %eq, i8 %shl, i8 -1
  ret i8 %select
}

; expect: beats @spelt_signed16 on ppc32
define i16 @short_signed16(i16 %x, i16 %n) {
  %and = and i16 %n, 15
  %sat = call i16 @llvm.sshl.sat.i16(i16 %x, i16 %and)
  ret i16 %sat
}

; expect: correct on ppc32
define i16 @spelt_signed16(i16 %x, i16 %n) {
  %and = and i16 %n, 15
  %shl = shl i16 %x, %and
  %ashr = ashr i16 %shl, %and
  %eq = icmp eq i16 %ashr, %x
  %ashr2 = ashr i16 %x, 15
  %xor = xor i16 %ashr2, 32767
  %select = select i1 %eq, i16 %shl, i16 %xor
  ret i16 %select
}

declare i16 @llvm.sshl.sat.i16(i16, i16)
declare i8 @llvm.ushl.sat.i8(i8, i8)
