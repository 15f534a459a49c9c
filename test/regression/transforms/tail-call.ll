; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s --check-prefixes=CHECK,PPC
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s --check-prefixes=CHECK,X86
; Ten million calls deep, this would overflow the stack without jumps.
; RUN: %run-ppc %s; test $? = 1
; RUN: %run-x86 %s; test $? = 1

; CHECK-LABEL: even:
; PPC: b odd
; X86: jmp odd
define internal fastcc i32 @even(i32 %n) {
entry:
  %done = icmp eq i32 %n, 0
  br i1 %done, label %exit, label %more
more:
  %less = add i32 %n, -1
  %answer = tail call fastcc i32 @odd(i32 %less)
  br label %exit
exit:
  %result = phi i32 [ 1, %entry ], [ %answer, %more ]
  ret i32 %result
}

define internal fastcc i32 @odd(i32 %n) {
  %less = add i32 %n, -1
  %answer = tail call fastcc i32 @even(i32 %less)
  ret i32 %answer
}

; CHECK-LABEL: returns_another_value:
; CHECK: {{bl|calll}} even
define fastcc i32 @returns_another_value(i32 %n) {
  %ignored = tail call fastcc i32 @even(i32 %n)
  ret i32 %n
}

; CHECK-LABEL: must_extend:
; CHECK: {{bl|calll}} byte
define zeroext i8 @must_extend() {
  %byte = tail call i8 @byte()
  ret i8 %byte
}

define i8 @byte() {
  ret i8 -1
}

define i32 @main() {
  %result = call fastcc i32 @even(i32 10000000)
  ret i32 %result
}
