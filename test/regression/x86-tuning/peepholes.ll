; Shorter instructions, where the flags allow them.
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s

declare void @use()

; CHECK-LABEL: zero:
; CHECK: xorl %eax, %eax
define i32 @zero() {
  ret i32 0
}

; CHECK-LABEL: increment:
; CHECK: incl %eax
define fastcc i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

; CHECK-LABEL: increment_must_carry:
; CHECK: addl $1, %eax
; CHECK-NEXT: adcl $0, %edx
define fastcc i64 @increment_must_carry(i64 %x) {
  %r = add i64 %x, 1
  ret i64 %r
}

; CHECK-LABEL: three_address:
; CHECK: leal 9(%e{{..}}), %e
define fastcc i32 @three_address(i32 %x) {
  %y = add i32 %x, 9
  %r = mul i32 %y, %x
  ret i32 %r
}

; CHECK-LABEL: sign_of_result:
; CHECK: addl %edx, %eax
; CHECK-NEXT: cmov{{n?}}sl
define fastcc i32 @sign_of_result(i32 %x, i32 %y, i32 %z) {
  %sum = add i32 %x, %y
  %c = icmp slt i32 %sum, 0
  %r = select i1 %c, i32 %z, i32 %sum
  ret i32 %r
}

; The addition may overflow, and "greater" reads that flag.
; CHECK-LABEL: overflow_matters:
; CHECK: addl %edx, %eax
; CHECK-NEXT: testl %eax, %eax
define fastcc i32 @overflow_matters(i32 %x, i32 %y, i32 %z) {
  %sum = add i32 %x, %y
  %c = icmp sgt i32 %sum, 0
  %r = select i1 %c, i32 %z, i32 %sum
  ret i32 %r
}

; CHECK-LABEL: one_comparison:
; CHECK: cmpl
; CHECK-NOT: cmpl
; CHECK: retl
define i64 @one_comparison(i32 inreg %x, i32 inreg %y, i64 %a, i64 %b) {
  %c = icmp slt i32 %x, %y
  %r = select i1 %c, i64 %a, i64 %b
  ret i64 %r
}

; CHECK-LABEL: one_byte:
; CHECK: testb $3, 2(%eax)
define fastcc i1 @one_byte(ptr %p) {
  %v = load i32, ptr %p
  %masked = and i32 %v, 196608
  %c = icmp eq i32 %masked, 0
  ret i1 %c
}
