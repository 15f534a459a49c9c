; RUN: %run-ppc %s | FileCheck %s
; RUN: %run-x86 %s | FileCheck %s

@format = constant [11 x i8] c"%llx %llx\0A\00"
declare i32 @printf(ptr, ...)

define void @show(i128 %x) {
  %shifted = lshr i128 %x, 64
  %high = trunc i128 %shifted to i64
  %low = trunc i128 %x to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %high, i64 %low)
  ret void
}

define void @divide(i128 %a, i128 %b) {
entry:
  %udiv = udiv i128 %a, %b
  %urem = urem i128 %a, %b
  %sdiv = sdiv i128 %a, %b
  %srem = srem i128 %a, %b
  br label %print
print:
  %merged = phi i128 [ %udiv, %entry ]
  call void @show(i128 %merged)
  call void @show(i128 %urem)
  call void @show(i128 %sdiv)
  call void @show(i128 %srem)
  ret void
}

define i32 @main() {
; CHECK:      2492492492492492 4924924924924916
; CHECK-NEXT: 0 2
; CHECK-NEXT: ffffffffffffffff fffffffffffffff2
; CHECK-NEXT: ffffffffffffffff fffffffffffffffe
  call void @divide(i128 -100, i128 7)
; CHECK-NEXT: 0 1
; CHECK-NEXT: 0 2
; CHECK-NEXT: 0 0
; CHECK-NEXT: ffffffffffffffff ffffffffffffffff
  call void @divide(i128 -1, i128 -3)
  ret i32 0
}
