; expect: saves 1 instruction on x86
define i32 @clear_on_the_left(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %shl = shl i32 1, %and
  %xor = xor i32 %shl, -1
  %and2 = and i32 %xor, %x
  ret i32 %and2
}

; expect: correct on x86
define i32 @rotates_right(i32 %x, i32 %n) {
  %fshr = call i32 @llvm.fshr.i32(i32 -2, i32 -2, i32 %n)
  %and = and i32 %x, %fshr
  ret i32 %and
}

; expect: correct on x86
define i32 @funnels_in_another(i32 %x, i32 %y, i32 %n) {
  %fshl = call i32 @llvm.fshl.i32(i32 -2, i32 %y, i32 %n)
  %and = and i32 %x, %fshl
  ret i32 %and
}

; expect: correct on x86
define void @clear_in_memory(ptr %p, i32 %n) {
  %load = load i32, ptr %p, align 1
  %fshl = call i32 @llvm.fshl.i32(i32 -2, i32 -2, i32 %n)
  %and = and i32 %load, %fshl
  store i32 %and, ptr %p, align 1
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
