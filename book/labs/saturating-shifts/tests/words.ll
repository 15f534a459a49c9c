; The legal type. Each amount is masked, since an oversized one has no right answer.

; expect: works
define i32 @unsigned32(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %sat = call i32 @llvm.ushl.sat.i32(i32 %x, i32 %and)
  ret i32 %sat
}

; expect: works
define i32 @signed32(i32 %x, i32 %n) {
  %and = and i32 %n, 31
  %sat = call i32 @llvm.sshl.sat.i32(i32 %x, i32 %and)
  ret i32 %sat
}

declare i32 @llvm.sshl.sat.i32(i32, i32)
declare i32 @llvm.ushl.sat.i32(i32, i32)
