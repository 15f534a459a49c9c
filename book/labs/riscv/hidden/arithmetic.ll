; expect: works
define i32 @shl_i32(i32 %x, i32 %y) {
  %n = and i32 %y, 31
  %r = shl i32 %x, %n
  ret i32 %r
}

; expect: works
define i32 @ashr_i32(i32 %x, i32 %y) {
  %n = and i32 %y, 31
  %r = ashr i32 %x, %n
  ret i32 %r
}

; expect: works
define i64 @lshr_i64(i64 %x, i64 %y) {
  %n = and i64 %y, 63
  %r = lshr i64 %x, %n
  ret i64 %r
}

; expect: works
define i32 @sdiv_i32(i32 %x, i32 %y) {
  %h = lshr i32 %y, 1
  %d = or i32 %h, 1
  %r = sdiv i32 %x, %d
  ret i32 %r
}

; expect: works
define i16 @srem_i16(i16 %x, i16 %y) {
  %h = lshr i16 %y, 1
  %d = or i16 %h, 1
  %r = srem i16 %x, %d
  ret i16 %r
}

; expect: works
define i64 @udiv_i64(i64 %x, i64 %y) {
  %d = or i64 %y, 1
  %r = udiv i64 %x, %d
  ret i64 %r
}

; expect: works
define i32 @udiv_i32(i32 %x, i32 %y) {
  %d = or i32 %y, 1
  %r = udiv i32 %x, %d
  ret i32 %r
}

; expect: works
define i64 @srem_i64(i64 %x, i64 %y) {
  %h = lshr i64 %y, 1
  %d = or i64 %h, 1
  %r = srem i64 %x, %d
  ret i64 %r
}

; expect: works
define i32 @modulo_nine(i32 %x, i32 %y) {
  %r = srem i32 %x, 9
  ret i32 %r
}

; expect: works
define i64 @modulo_ten(i64 %x, i64 %y) {
  %r = urem i64 %x, 10
  ret i64 %r
}

; expect: works
define i32 @compares_words(i32 %x, i32 %y) {
  %eq = icmp eq i32 %x, %y
  %bit0 = select i1 %eq, i32 1, i32 0
  %all0 = or i32 %bit0, 0
  %ne = icmp ne i32 %x, %y
  %bit1 = select i1 %ne, i32 2, i32 0
  %all1 = or i32 %bit1, %all0
  %ult = icmp ult i32 %x, %y
  %bit2 = select i1 %ult, i32 4, i32 0
  %all2 = or i32 %bit2, %all1
  %ule = icmp ule i32 %x, %y
  %bit3 = select i1 %ule, i32 8, i32 0
  %all3 = or i32 %bit3, %all2
  %ugt = icmp ugt i32 %x, %y
  %bit4 = select i1 %ugt, i32 16, i32 0
  %all4 = or i32 %bit4, %all3
  %uge = icmp uge i32 %x, %y
  %bit5 = select i1 %uge, i32 32, i32 0
  %all5 = or i32 %bit5, %all4
  %slt = icmp slt i32 %x, %y
  %bit6 = select i1 %slt, i32 64, i32 0
  %all6 = or i32 %bit6, %all5
  %sle = icmp sle i32 %x, %y
  %bit7 = select i1 %sle, i32 128, i32 0
  %all7 = or i32 %bit7, %all6
  %sgt = icmp sgt i32 %x, %y
  %bit8 = select i1 %sgt, i32 256, i32 0
  %all8 = or i32 %bit8, %all7
  %sge = icmp sge i32 %x, %y
  %bit9 = select i1 %sge, i32 512, i32 0
  %all9 = or i32 %bit9, %all8
  ret i32 %all9
}

; expect: works
define i64 @extends_in_place(i64 %x) {
  %low = trunc i64 %x to i32
  %s = sext i32 %low to i64
  %byte = trunc i64 %x to i8
  %t = sext i8 %byte to i64
  %r = sub i64 %s, %t
  ret i64 %r
}
