; expect: works
define i64 @wide(i64 %x, i64 %y) {
  %a = add i64 %x, %y
  %b = sub i64 %x, 5000
  %c = mul i64 %a, %b
  %d = and i64 %c, %x
  %e = or i64 %d, 2047
  %r = xor i64 %e, %a
  ret i64 %r
}

; expect: works
define i64 @shl_i64(i64 %x, i64 %y) {
  %n = and i64 %y, 63
  %r = shl i64 %x, %n
  ret i64 %r
}

; expect: works
define i64 @ashr_i64(i64 %x, i64 %y) {
  %n = and i64 %y, 63
  %r = ashr i64 %x, %n
  ret i64 %r
}

; expect: works
define i32 @lshr_i32(i32 %x, i32 %y) {
  %n = and i32 %y, 31
  %r = lshr i32 %x, %n
  ret i32 %r
}

; expect: works
define i8 @ashr_i8(i8 %x, i8 %y) {
  %n = and i8 %y, 7
  %r = ashr i8 %x, %n
  ret i8 %r
}

; expect: works
define i64 @sdiv_i64(i64 %x, i64 %y) {
  %h = lshr i64 %y, 1
  %d = or i64 %h, 1
  %r = sdiv i64 %x, %d
  ret i64 %r
}

; expect: works
define i32 @urem_i32(i32 %x, i32 %y) {
  %d = or i32 %y, 1
  %r = urem i32 %x, %d
  ret i32 %r
}

; What is above the low 32 bits of the sum must not show.
; expect: works
define i64 @widens(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %z = zext i32 %sum to i64
  %s = sext i32 %sum to i64
  %triple = mul i64 %z, 3
  %r = xor i64 %triple, %s
  ret i64 %r
}

; expect: works
define i32 @narrows(i64 %a, i64 %b) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %less = icmp slt i32 %x, %y
  %r = zext i1 %less to i32
  ret i32 %r
}

; expect: works
define i32 @by_ten(i32 %x, i32 %y) {
  %r = udiv i32 %x, 10
  ret i32 %r
}

; expect: works
define i64 @by_seven(i64 %x, i64 %y) {
  %r = sdiv i64 %x, 7
  ret i64 %r
}

; expect: works
define i32 @compares(i64 %x, i64 %y) {
  %eq = icmp eq i64 %x, %y
  %bit0 = select i1 %eq, i32 1, i32 0
  %all0 = or i32 %bit0, 0
  %ne = icmp ne i64 %x, %y
  %bit1 = select i1 %ne, i32 2, i32 0
  %all1 = or i32 %bit1, %all0
  %ult = icmp ult i64 %x, %y
  %bit2 = select i1 %ult, i32 4, i32 0
  %all2 = or i32 %bit2, %all1
  %ule = icmp ule i64 %x, %y
  %bit3 = select i1 %ule, i32 8, i32 0
  %all3 = or i32 %bit3, %all2
  %ugt = icmp ugt i64 %x, %y
  %bit4 = select i1 %ugt, i32 16, i32 0
  %all4 = or i32 %bit4, %all3
  %uge = icmp uge i64 %x, %y
  %bit5 = select i1 %uge, i32 32, i32 0
  %all5 = or i32 %bit5, %all4
  %slt = icmp slt i64 %x, %y
  %bit6 = select i1 %slt, i32 64, i32 0
  %all6 = or i32 %bit6, %all5
  %sle = icmp sle i64 %x, %y
  %bit7 = select i1 %sle, i32 128, i32 0
  %all7 = or i32 %bit7, %all6
  %sgt = icmp sgt i64 %x, %y
  %bit8 = select i1 %sgt, i32 256, i32 0
  %all8 = or i32 %bit8, %all7
  %sge = icmp sge i64 %x, %y
  %bit9 = select i1 %sge, i32 512, i32 0
  %all9 = or i32 %bit9, %all8
  ret i32 %all9
}

; No instruction does these. Have the legalizer expand them.
; expect: works
define i64 @counts(i64 %x) {
  %ones = call i64 @llvm.ctpop.i64(i64 %x)
  %turned = call i64 @llvm.bswap.i64(i64 %x)
  %r = add i64 %ones, %turned
  ret i64 %r
}

declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.bswap.i64(i64)

; expect: works
define i64 @chooses(i64 %x, i64 %y, i64 %z) {
  %less = icmp ult i64 %x, %y
  %r = select i1 %less, i64 %z, i64 %x
  ret i64 %r
}

; The boolean is the lowest bit of a register whose upper half is not 0.
; expect: works
define i64 @chooses_by_one_bit(i64 %x, i64 %y) {
  %high = shl i64 %x, 32
  %low = lshr i64 %y, 63
  %both = or i64 %high, %low
  %bit = trunc i64 %both to i1
  %r = select i1 %bit, i64 %y, i64 %both
  ret i64 %r
}
