; A load joins its only user, and a store back joins both, unless memory may change in between.
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -disable-rule=fold-load,fold-update %s -o - | FileCheck %s --check-prefix=OFF

@g = external global i32
@wide = external global i64
@byte = external global i8

; CHECK-LABEL: commuted:
; CHECK: addl g, %eax
; OFF-LABEL: commuted:
; OFF: movl g, %e
define fastcc i32 @commuted(i32 %x) {
  %v = load i32, ptr @g
  %r = add i32 %v, %x
  ret i32 %r
}

; CHECK-LABEL: update:
; CHECK: xorb %al, byte
define fastcc void @update(i8 %x) {
  %v = load i8, ptr @byte
  %r = xor i8 %x, %v
  store i8 %r, ptr @byte
  ret void
}

; CHECK-LABEL: update_with_carry:
; CHECK: addl $1, wide
; CHECK-NEXT: adcl $0, wide+4
define void @update_with_carry() {
  %v = load i64, ptr @wide
  %r = add i64 %v, 1
  store i64 %r, ptr @wide
  ret void
}

; CHECK-LABEL: store_between:
; CHECK: movl g, %e
; CHECK: movl $0, (%e
define fastcc i32 @store_between(ptr %p, ptr %q) {
  %v = load i32, ptr @g
  store i32 0, ptr %p
  %x = load i32, ptr %q
  %r = sub i32 %x, %v
  ret i32 %r
}

; CHECK-LABEL: is_volatile:
; CHECK: movl g, %e
define fastcc i32 @is_volatile(i32 %x) {
  %v = load volatile i32, ptr @g
  %r = add i32 %x, %v
  ret i32 %r
}

; CHECK-LABEL: result_is_used:
; CHECK: movl %e{{..}}, g
define fastcc i32 @result_is_used(i32 %x) {
  %v = load i32, ptr @g
  %r = add i32 %v, %x
  store i32 %r, ptr @g
  ret i32 %r
}

; A mask instruction would read sixteen aligned bytes.
; CHECK-LABEL: not_into_mask:
; CHECK: movsd (%eax), %xmm
define fastcc double @not_into_mask(ptr %p) {
  %v = load double, ptr %p
  %r = fneg double %v
  ret double %r
}

; CHECK-LABEL: count_down:
; CHECK: decl (%eax)
; CHECK-NEXT: j{{n?}}e
define fastcc i32 @count_down(ptr %p) {
  %old = load i32, ptr %p
  %new = add i32 %old, -1
  store i32 %new, ptr %p
  %gone = icmp eq i32 %new, 0
  br i1 %gone, label %last, label %other
last:
  ret i32 7
other:
  ret i32 9
}

; The subtraction may overflow, and then its flags give another order than a test would.
; CHECK-LABEL: count_down_to_positive:
; CHECK: testl
define fastcc i32 @count_down_to_positive(ptr %p) {
  %old = load i32, ptr %p
  %new = add i32 %old, -1
  store i32 %new, ptr %p
  %left = icmp sgt i32 %new, 0
  br i1 %left, label %last, label %other
last:
  ret i32 7
other:
  ret i32 9
}
