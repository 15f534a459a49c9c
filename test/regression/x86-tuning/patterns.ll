; The optional patterns.
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s

; CHECK-LABEL: sum_of_terms:
; CHECK: leal 5(%eax,%edx,8), %eax
define fastcc i32 @sum_of_terms(i32 %x, i32 %y) {
  %scaled = shl i32 %y, 3
  %sum = add i32 %x, %scaled
  %r = add i32 %sum, 5
  ret i32 %r
}

; CHECK-LABEL: low_half:
; CHECK: movzwl %ax, %eax
define fastcc i32 @low_half(i32 %x) {
  %r = and i32 %x, 65535
  ret i32 %r
}

; CHECK-LABEL: divide_once:
; CHECK: divl
; CHECK-NOT: divl
; CHECK: retl
define i32 @divide_once(i32 %x, i32 %y) {
  %q = udiv i32 %x, %y
  %m = urem i32 %x, %y
  %r = xor i32 %q, %m
  ret i32 %r
}

; CHECK-LABEL: signedness_differs:
; CHECK-COUNT-2: divl
define i32 @signedness_differs(i32 %x, i32 %y) {
  %q = sdiv i32 %x, %y
  %m = urem i32 %x, %y
  %r = xor i32 %q, %m
  ret i32 %r
}

; CHECK-LABEL: bit_test:
; CHECK: btl %edx, %eax
; CHECK-NEXT: setb
define fastcc i1 @bit_test(i32 %x, i32 %n) {
  %bit = shl i32 1, %n
  %masked = and i32 %x, %bit
  %c = icmp ne i32 %masked, 0
  ret i1 %c
}

; CHECK-LABEL: minimum:
; CHECK: minsd %xmm1, %xmm0
define fastcc double @minimum(double %x, double %y) {
  %c = fcmp olt double %x, %y
  %r = select i1 %c, double %x, double %y
  ret double %r
}

; With +0 and -0, this one gives x, and `minsd` would give y.
; CHECK-LABEL: not_minimum:
; CHECK: cmplesd
; CHECK-NOT: minsd
define fastcc double @not_minimum(double %x, double %y) {
  %c = fcmp ole double %x, %y
  %r = select i1 %c, double %x, double %y
  ret double %r
}

; CHECK-LABEL: float_bits:
; CHECK: movl $1065353216, (%eax)
define fastcc void @float_bits(ptr %p) {
  store float 1.0, ptr %p
  ret void
}

; CHECK-LABEL: signed_wide_order:
; CHECK-NOT: xor
; CHECK: sbbl
; CHECK-NEXT: setl
define i1 @signed_wide_order(i64 %x, i64 %y) {
  %c = icmp slt i64 %x, %y
  ret i1 %c
}

; CHECK-LABEL: wide_copy:
; CHECK: movsd (%edx), %xmm0
; CHECK-NEXT: movsd %xmm0, (%eax)
define fastcc void @wide_copy(ptr %to, ptr %from) {
  %v = load i64, ptr %from
  store i64 %v, ptr %to
  ret void
}

; CHECK-LABEL: wide_bits:
; CHECK-NOT: %esp
; CHECK: punpckldq
define fastcc double @wide_bits(i64 %x) {
  %r = bitcast i64 %x to double
  ret double %r
}

; CHECK-LABEL: wide_to_double:
; CHECK-NOT: call
; CHECK: retl
define fastcc double @wide_to_double(i64 %x) {
  %r = sitofp i64 %x to double
  ret double %r
}

; Through a double, a float would be rounded twice.
; CHECK-LABEL: wide_to_float:
; CHECK: __floatdisf
define fastcc float @wide_to_float(i64 %x) {
  %r = sitofp i64 %x to float
  ret float %r
}

; CHECK-LABEL: times_ten:
; CHECK: leal (%eax,%eax,4), %eax
; CHECK-NEXT: addl %eax, %eax
define fastcc i32 @times_ten(i32 %x) {
  %r = mul i32 %x, 10
  ret i32 %r
}

; CHECK-LABEL: times_ten_small:
; CHECK: imull $10
define fastcc i32 @times_ten_small(i32 %x) optsize {
  %r = mul i32 %x, 10
  ret i32 %r
}

; CHECK-LABEL: rotated_product:
; CHECK: imull $1001
; CHECK-NEXT: roll $8
define fastcc i32 @rotated_product(i32 %x) {
  %product = mul i32 %x, 1001
  %high = mul i32 %x, 256256
  %low = lshr i32 %product, 24
  %r = or i32 %high, %low
  ret i32 %r
}

; CHECK-LABEL: double_to_wide:
; CHECK: fistpll
; CHECK-NEXT: fldcw
; CHECK-NOT: call
define i64 @double_to_wide(double %x) {
  %r = fptosi double %x to i64
  ret i64 %r
}
