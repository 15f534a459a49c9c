; A slow instruction is started early, but not above a call, which its result would have to survive.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -disable-rule=schedule-after-calls %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: dagwood-llc -march=ppc32 -as-of=r23701 %s -o - | FileCheck %s --check-prefix=OFF
; RUN: dagwood-llc -march=ppc32 -disable-rule=schedule-after-calls -sched=none %s -o - \
; RUN:   | FileCheck %s
; RUN: %run-ppc %s %S/Inputs/schedule-after-calls.c
; RUN: %run-x86 %s %S/Inputs/schedule-after-calls.c # ch08

declare void @elsewhere()

; CHECK: bl elsewhere
; CHECK: divw
; OFF: divw
; OFF: bl elsewhere
define i32 @divide_later(i32 %x, i32 %y) {
  call void @elsewhere()
  %quotient = sdiv i32 %x, %y
  %sum = add i32 %quotient, %x
  %r = xor i32 %sum, %y
  ret i32 %r
}
