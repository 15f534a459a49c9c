; Immediates, carries, and the instructions that want fixed registers.
; RUN: dagwood-llc -march=x86 -O0 %s -o - | FileCheck %s

; CHECK-LABEL: byte_immediate:
; CHECK: addb $-3, %{{[a-d]}}l
define i8 @byte_immediate(i8 %x) {
  %r = add i8 %x, -3
  ret i8 %r
}

; CHECK-LABEL: shift_amount:
; CHECK-NOT: and
; CHECK: sarl %cl, %e
define i32 @shift_amount(i32 %x, i32 %n) {
  %low = and i32 %n, 31
  %r = ashr i32 %x, %low
  ret i32 %r
}

; CHECK-LABEL: divisor_avoids_edx:
; CHECK: cltd
; CHECK-NEXT: idivl {{%ecx|%ebx|%esi|%edi|%ebp|[0-9]*\(%esp\)}}
define i32 @divisor_avoids_edx(i32 inreg %x, i32 inreg %y) {
  %r = srem i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: carry_stays_in_flag:
; CHECK: addl
; CHECK-NOT: set
; CHECK: adcl
define i64 @carry_stays_in_flag(i64 %x, i64 %y) {
  %r = add i64 %x, %y
  ret i64 %r
}

; CHECK-LABEL: funnel:
; CHECK: roll $5,
; CHECK: shrdl $7,
define i32 @funnel(i32 %x, i32 %y) {
  %rotated = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 5)
  %r = call i32 @llvm.fshr.i32(i32 %rotated, i32 %y, i32 7)
  ret i32 %r
}

; CHECK-LABEL: select_on_mask:
; CHECK: test{{[lb]}} $6,
; CHECK-NOT: set
; CHECK: cmov{{n?}}el
define i32 @select_on_mask(i32 %x, i32 %y, i32 %z) {
  %masked = and i32 %x, 6
  %c = icmp eq i32 %masked, 0
  %r = select i1 %c, i32 %y, i32 %z
  ret i32 %r
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
