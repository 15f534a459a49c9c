; expect: beats @spelt_unsigned16 on ppc32
define i16 @short_unsigned16(i16 %x, i16 %n) {
  %and = and i16 %n, 15
  %sat = call i16 @llvm.ushl.sat.i16(i16 %x, i16 %and)
  ret i16 %sat
}

; expect: correct on ppc32
define i16 @spelt_unsigned16(i16 %x, i16 %n) {
  %and = and i16 %n, 15
  %shl = shl i16 %x, %and
  %lshr = lshr i16 %shl, %and
  %eq = icmp eq i16 %lshr, %x
  %select = select i1 %eq, i16 %shl, i16 -1
  ret i16 %select
}

; expect: beats @spelt_signed8 on ppc32
define i8 @short_signed8(i8 %x, i8 %n) {
  %and = and i8 %n, 7
  %sat = call i8 @llvm.sshl.sat.i8(i8 %x, i8 %and)
  ret i8 %sat
}

; expect: correct on ppc32
define i8 @spelt_signed8(i8 %x, i8 %n) {
  %and = and i8 %n, 7
  %shl = shl i8 %x, %and
  %ashr = ashr i8 %shl, %and
  %eq = icmp eq i8 %ashr, %x
  %ashr2 = ashr i8 %x, 7
  %xor = xor i8 %ashr2, 127
  %select = select i1 %eq, i8 %shl, i8 %xor
  ret i8 %select
}

declare i16 @llvm.ushl.sat.i16(i16, i16)
declare i8 @llvm.sshl.sat.i8(i8, i8)
