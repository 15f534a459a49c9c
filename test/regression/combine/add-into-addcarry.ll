; A sum that has a carry added to it is one addition with carry, if its own carry is unused.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine2 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 -disable-rule=add-into-addcarry %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s --check-prefix=PPC
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s --check-prefix=X86
; RUN: %run-ppc %s %S/Inputs/add-into-addcarry.c
; RUN: %run-x86 %s %S/Inputs/add-into-addcarry.c

; CHECK-LABEL: @two_words:
; CHECK: [[LOW:t[0-9]+]]: i32, {{i[0-9]+}} = uaddo
; CHECK-NOT: = add 
; CHECK: addcarry {{t[0-9]+}}, {{t[0-9]+}}, [[LOW]]:1
; OFF-LABEL: @two_words:
; OFF: addcarry {{t[0-9]+}}, 0,
; PPC-LABEL: two_words:
; PPC: addc
; PPC: adde
; X86-LABEL: two_words:
; X86: addl
; X86: adcl
define i32 @two_words(ptr %out, i32 %a, i32 %b, i32 %x, i32 %y) {
  %low = add i32 %a, %b
  %wrapped = icmp ult i32 %low, %b
  %carry = zext i1 %wrapped to i32
  store i32 %low, ptr %out
  %sum = add i32 %x, %y
  %r = add i32 %sum, %carry
  ret i32 %r
}

; CHECK-LABEL: @sum_of_uaddo:
; CHECK: addcarry {{t[0-9]+}}, {{t[0-9]+}}, {{t[0-9]+}}:1
define i32 @sum_of_uaddo(ptr %out, i32 %a, i32 %b, i32 %x, i32 %y) {
  %low = add i32 %a, %b
  %wrapped = icmp ult i32 %low, %b
  %carry = zext i1 %wrapped to i32
  store i32 %low, ptr %out
  %sum = add i32 %x, %y
  %over = icmp ult i32 %sum, %y
  %flag = zext i1 %over to i32
  %next = getelementptr i32, ptr %out, i32 1
  store i32 %flag, ptr %next
  %r = add i32 %sum, %carry
  ret i32 %r
}

; The first operand is a result of a uaddo here too, but it is the other result.
; CHECK-LABEL: @carry_is_not_a_sum:
; CHECK: addcarry {{t[0-9:]+}}, 0,
define i32 @carry_is_not_a_sum(ptr %out, i32 %a, i32 %b) {
  %low = add i32 %a, %b
  %wrapped = icmp ult i32 %low, %b
  %carry = zext i1 %wrapped to i32
  store i32 %low, ptr %out
  %r = add i32 %carry, %carry
  ret i32 %r
}

; x + y has wrapped before the carry is added, and that must not reach the third word.
; CHECK-LABEL: @outer_carry_used:
; CHECK: addcarry {{t[0-9]+}}, 0,
define i64 @outer_carry_used(i32 %a, i32 %b, i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %high = zext i32 %sum to i96
  %shifted = shl i96 %high, 32
  %first = zext i32 %a to i96
  %joined = or i96 %shifted, %first
  %second = zext i32 %b to i96
  %total = add i96 %joined, %second
  %top = lshr i96 %total, 32
  %r = trunc i96 %top to i64
  ret i64 %r
}
