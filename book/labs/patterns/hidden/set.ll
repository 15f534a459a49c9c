; expect: saves 1 instruction on x86
define i32 @set_on_the_left(i32 %x, i32 %n) {
  %and = and i32 %n, 15
  %shl = shl i32 1, %and
  %or = or i32 %shl, %x
  ret i32 %or
}

; expect: saves 1 instruction on x86
define i32 @invert_by_a_byte(i32 %x, i8 %n) {
  %and = and i8 %n, 31
  %zext = zext i8 %and to i32
  %shl = shl i32 1, %zext
  %xor = xor i32 %x, %shl
  ret i32 %xor
}

; expect: correct on x86
define i16 @half(i16 %x, i16 %n) {
  %and = and i16 %n, 15
  %shl = shl i16 1, %and
  %xor = xor i16 %x, %shl
  ret i16 %xor
}

; expect: correct on x86
define void @invert_in_memory(ptr %p, i32 %n) {
  %and = and i32 %n, 31
  %load = load i32, ptr %p, align 1
  %shl = shl i32 1, %and
  %xor = xor i32 %load, %shl
  store i32 %xor, ptr %p, align 1
  ret void
}

; expect: correct on x86
define i32 @flags_survive(i32 %x, i32 %n, i32 %y, i32 %z) {
  %and = and i32 %n, 31
  %ult = icmp ult i32 %y, %z
  %select = select i1 %ult, i32 %x, i32 %y
  %shl = shl i32 1, %and
  %or = or i32 %select, %shl
  %select2 = select i1 %ult, i32 %or, i32 %z
  ret i32 %select2
}
