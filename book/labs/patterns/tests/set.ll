; Setting or inverting one bit.

; expect: saves 1 instruction on x86
define i32 @set(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %shl = shl i32 1, %and
  %or = or i32 %x, %shl
  ret i32 %or
}

; expect: saves 1 instruction on x86
define i32 @invert(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %shl = shl i32 1, %and
  %xor = xor i32 %shl, %x
  ret i32 %xor
}

; expect: correct on x86
define i32 @two_bits(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %shl = shl i32 3, %and
  %or = or i32 %x, %shl
  ret i32 %or
}

; expect: correct on x86
define i8 @byte(i8 %x, i8 %n) {
  %and = and i8 %n, 7
  %shl = shl i8 1, %and
  %or = or i8 %x, %shl
  ret i8 %or
}

; expect: correct on x86
define void @in_memory(ptr %p, i32 %n) {
  %and = and i32 %n, 31
  %load = load i32, ptr %p, align 1
  %shl = shl i32 1, %and
  %or = or i32 %load, %shl
  store i32 %or, ptr %p, align 1
  ret void
}
