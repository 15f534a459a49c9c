; An operation with no instruction is a library call, in order among the block's other calls.
; RUN: dagwood-llc -march=ppc32 -O0 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -O0 %s -o - | FileCheck %s # ch08
; RUN: %run-ppc %s %S/Inputs/expand-libcall.c
; RUN: %run-x86 %s %S/Inputs/expand-libcall.c # ch08

; CHECK-LABEL: divide:
; CHECK: __divdi3
define i64 @divide(i64 %x, i64 %y) {
  %r = sdiv i64 %x, %y
  ret i64 %r
}

; CHECK-LABEL: word:
; CHECK-NOT: __div
; CHECK: {{divw|idivl}}
define i32 @word(i32 %x, i32 %y) {
  %r = sdiv i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: float_remainder:
; CHECK: fmod
define double @float_remainder(double %x, double %y) {
  %r = frem double %x, %y
  ret double %r
}

declare i64 @twice(i64)

; CHECK-LABEL: among_calls:
; CHECK: __udivdi3
; CHECK: twice
; CHECK: __moddi3
define i64 @among_calls(i64 %x, i64 %y) {
  %quotient = udiv i64 %x, %y
  %doubled = call i64 @twice(i64 %quotient)
  %r = srem i64 %doubled, %y
  ret i64 %r
}

; A store of the first call's result comes after the second call. The second call must follow the
; end of the first, and not whatever uses its value.
; CHECK-LABEL: result_stored_late:
; CHECK-DAG: __divdi3
; CHECK-DAG: __moddi3
define void @result_stored_late(i64 %x, i64 %y, ptr %p, ptr %q) {
  %quotient = sdiv i64 %x, %y
  %remainder = srem i64 %x, %y
  %both = add i64 %quotient, %remainder
  store i64 %both, ptr %p
  store i64 %quotient, ptr %q
  ret void
}
