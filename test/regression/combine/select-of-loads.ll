; A select between two loads on one chain is one load from a selected address.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=combine1 %s -o - | FileCheck %s --check-prefix=X86
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 -disable-rule=select-of-loads %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/select-of-loads.c
; RUN: %run-x86 %s %S/Inputs/select-of-loads.c

; CHECK-LABEL: @words:
; CHECK: [[ADDRESS:t[0-9]+]]: i32 = select
; CHECK-NEXT: load<i32> t0, [[ADDRESS]]
; CHECK-NOT: load<
; X86-LABEL: @words:
; X86: [[ADDRESS:t[0-9]+]]: i32 = select
; X86-NEXT: load<i32> t0, [[ADDRESS]]
; OFF-LABEL: @words:
; OFF-COUNT-2: load<i32>
define i32 @words(i32 %x, ptr %p, ptr %q) {
  %c = icmp slt i32 %x, 0
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; The store waited for both loads, and now waits for the one.
; CHECK-LABEL: @both_chains:
; CHECK: [[LOAD:t[0-9]+]]: i32, chain = load<i32>
; CHECK-NOT: load<
; CHECK: store<i32> [[LOAD]]:1
define i32 @both_chains(i32 %x, ptr %p, ptr %q) {
  %c = icmp slt i32 %x, 0
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  store i32 0, ptr %q
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: @doubles:
; CHECK: [[ADDRESS:t[0-9]+]]: i32 = select
; CHECK-NEXT: load<f64> t0, [[ADDRESS]]
define double @doubles(i32 %x, ptr %p, ptr %q) {
  %c = icmp slt i32 %x, 0
  %a = load double, ptr %p, align 8
  %b = load double, ptr %q, align 4
  %r = select i1 %c, double %a, double %b
  ret double %r
}

; CHECK-LABEL: @second_user:
; CHECK-DAG: [[A:t[0-9]+]]: i32, chain = load<i32>
; CHECK-DAG: [[B:t[0-9]+]]: i32, chain = load<i32>
; CHECK: select {{t[0-9]+}}, [[A]], [[B]]
define i32 @second_user(i32 %x, ptr %p, ptr %q) {
  %c = icmp slt i32 %x, 0
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %r = select i1 %c, i32 %a, i32 %b
  %sum = add i32 %r, %a
  ret i32 %sum
}

; CHECK-LABEL: @other_extension:
; CHECK-DAG: [[A:t[0-9]+]]: i32, chain = load<sext i8>
; CHECK-DAG: [[B:t[0-9]+]]: i32, chain = load<zext i8>
; CHECK: select {{t[0-9]+}}, [[A]], [[B]]
define i32 @other_extension(i32 %x, ptr %p, ptr %q) {
  %c = icmp slt i32 %x, 0
  %first = load i8, ptr %p
  %second = load i8, ptr %q
  %a = sext i8 %first to i32
  %b = zext i8 %second to i32
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: @other_width:
; CHECK-DAG: [[A:t[0-9]+]]: i32, chain = load<zext i8>
; CHECK-DAG: [[B:t[0-9]+]]: i32, chain = load<zext i16>
; CHECK: select {{t[0-9]+}}, [[A]], [[B]]
define i32 @other_width(i32 %x, ptr %p, ptr %q) {
  %c = icmp slt i32 %x, 0
  %first = load i8, ptr %p
  %second = load i16, ptr %q
  %a = zext i8 %first to i32
  %b = zext i16 %second to i32
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: @other_chain:
; CHECK-DAG: [[A:t[0-9]+]]: i32, chain = load<i32>
; CHECK-DAG: [[B:t[0-9]+]]: i32, chain = load<i32>
; CHECK: select {{t[0-9]+}}, [[A]], [[B]]
define i32 @other_chain(i32 %x, ptr %p, ptr %q) {
  %c = icmp slt i32 %x, 0
  %a = load i32, ptr %p
  store i32 0, ptr %p
  %b = load i32, ptr %q
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; The condition hangs from the loads' chains, though not from their values. One load that waited
; for the condition would be in a cycle.
; CHECK-LABEL: @condition_follows_chain:
; CHECK-DAG: [[A:t[0-9]+]]: i32, chain = load<i32>
; CHECK-DAG: [[B:t[0-9]+]]: i32, chain = load<i32>
; CHECK: select {{t[0-9]+}}, [[A]], [[B]]
define i32 @condition_follows_chain(ptr %flag, ptr %p, ptr %q) {
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  store i32 0, ptr %p
  %later = load i32, ptr %flag
  %c = icmp eq i32 %later, 0
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; X86 can read an argument in place, which is cheaper than taking its address.
; CHECK-LABEL: @stack_arguments:
; CHECK-NOT: load<
; X86-LABEL: @stack_arguments:
; X86: select
; X86-NEXT: copy_to_reg
define i32 @stack_arguments(i32 %x, i32 %a, i32 %b) {
  %c = icmp slt i32 %x, 0
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: @volatile:
; CHECK-COUNT-2: load<volatile i32>
define i32 @volatile(i32 %x, ptr %p, ptr %q) {
  %c = icmp slt i32 %x, 0
  %a = load volatile i32, ptr %p
  %b = load volatile i32, ptr %q
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}
