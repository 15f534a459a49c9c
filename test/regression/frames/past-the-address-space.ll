; Sizes that would wrap round in 32 bits are refused, with the limit.
; RUN: split-file %s %t
; RUN: for input in %t/*.ll; do \
; RUN:   not dagwood-llc -march=ppc32 $input -o - 2>&1 | grep 'the limit is 2130706432' || exit 1; \
; RUN: done

;--- late-alloca.ll
define ptr @f() {
  br label %next
next:
  %block = alloca i8, i64 4294967296
  ret ptr %block
}

;--- wide-count.ll
define ptr @f() {
  %block = alloca i8, i128 18446744073709551617
  ret ptr %block
}

;--- arguments.ll
define void @f(ptr %p) {
  call void %p(ptr byval([2147483648 x i8]) %p, ptr byval([2147483648 x i8]) %p)
  ret void
}
