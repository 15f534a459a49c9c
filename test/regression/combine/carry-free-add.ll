; A low half that is known to be 0 gives no carry, and taking it away gives no borrow.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 -disable-rule=carry-free-add %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/carry-free-add.c
; RUN: %run-x86 %s %S/Inputs/carry-free-add.c

; CHECK-LABEL: @add:
; CHECK-NOT: {{uaddo|addcarry}}
; CHECK: = add 
; CHECK-NOT: {{uaddo|addcarry}}
; OFF-LABEL: @add:
; OFF: uaddo
; OFF: addcarry
define i64 @add(i64 %x, i32 %high) {
  %wide = zext i32 %high to i64
  %y = shl i64 %wide, 32
  %r = add i64 %x, %y
  ret i64 %r
}

; CHECK-LABEL: @add_other_way:
; CHECK-NOT: {{uaddo|addcarry}}
; CHECK: = add 
; CHECK-NOT: {{uaddo|addcarry}}
define i64 @add_other_way(i64 %x, i32 %high) {
  %wide = zext i32 %high to i64
  %y = shl i64 %wide, 32
  %r = add i64 %y, %x
  ret i64 %r
}

; CHECK-LABEL: @subtract:
; CHECK-NOT: {{usubo|subcarry}}
; CHECK: = sub 
; CHECK-NOT: {{usubo|subcarry}}
define i64 @subtract(i64 %x, i32 %high) {
  %wide = zext i32 %high to i64
  %y = shl i64 %wide, 32
  %r = sub i64 %x, %y
  ret i64 %r
}

; Taking something from 0 does borrow.
; CHECK-LABEL: @subtract_from:
; CHECK: usubo
; CHECK: subcarry
define i64 @subtract_from(i64 %x, i32 %high) {
  %wide = zext i32 %high to i64
  %y = shl i64 %wide, 32
  %r = sub i64 %y, %x
  ret i64 %r
}

; CHECK-LABEL: @one_bit_unknown:
; CHECK: uaddo
; CHECK: addcarry
define i64 @one_bit_unknown(i64 %x, i32 %high) {
  %wide = zext i32 %high to i64
  %y = shl i64 %wide, 31
  %r = add i64 %x, %y
  ret i64 %r
}
