; Shifts by an amount of which some bits are known.

; expect: saves 1 instruction
define i32 @right_keeps_zeros(i32 %x, i32 %n) {
  %lshr = lshr i32 %x, 20
  %and = and i32 %n, 31
  %lshr2 = lshr i32 %lshr, %and
  %and2 = and i32 %lshr2, 4095
  ret i32 %and2
}

; expect: saves 1 instruction
define i32 @left_by_little(i32 %x, i32 %n) {
  %lshr = lshr i32 %x, 24
  %and = and i32 %n, 3
  %shl = shl i32 %lshr, %and
  %and2 = and i32 %shl, 2047
  ret i32 %and2
}

; expect: saves 1 instruction
define i32 @left_by_at_least(i32 %x, i32 %n) {
  %and = and i32 %n, 15
  %or = or i32 %and, 16
  %shl = shl i32 %x, %or
  %and2 = and i32 %shl, -65536
  ret i32 %and2
}

; expect: correct
define i32 @left_by_more(i32 %x, i32 %n) {
  %lshr = lshr i32 %x, 24
  %and = and i32 %n, 7
  %shl = shl i32 %lshr, %and
  %and2 = and i32 %shl, 2047
  ret i32 %and2
}

; An oversized shift may give any bits. Only the solver can tell if the mask goes.
; expect: correct
define i32 @oversized(i32 %x, i32 %n) {
  %ult = icmp ult i32 %n, 32
  %lshr = lshr i32 %x, 20
  %lshr2 = lshr i32 %lshr, %n
  %and = and i32 %lshr2, 4095
  %select = select i1 %ult, i32 %and, i32 7
  ret i32 %select
}
