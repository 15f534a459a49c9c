; What cannot be compiled is refused by name.
; RUN: split-file %s %t

; RUN: not dagwood-llc -march=x86 %t/x87.ll -o - 2>&1 | FileCheck %s --check-prefix=X87
; X87: error: {{.*}}constraint '=t' is not supported, or does not suit operand 0 (double)

; RUN: not dagwood-llc -march=x86 %t/not-constant.ll -o - 2>&1 | FileCheck %s --check-prefix=NONCONSTANT
; NONCONSTANT: error: {{.*}}constraint 'i' is not supported, or does not suit operand 0 (i32)

; RUN: not dagwood-llc -march=x86 %t/crowded.ll -o - 2>&1 | FileCheck %s --check-prefix=CROWDED
; CROWDED: error: {{.*}}no register left for operand 1 ('q')

; RUN: not dagwood-llc -march=x86 %t/no-operand.ll -o - 2>&1 | FileCheck %s --check-prefix=NOOPERAND
; NOOPERAND: error: {{.*}}'$1' in inline assembly names no operand

; RUN: not dagwood-llc -march=x86 %t/modifier.ll -o - 2>&1 | FileCheck %s --check-prefix=MODIFIER
; MODIFIER: error: {{.*}}modifier 'b' is not supported, or does not suit operand 0 ('{si}')

; RUN: not dagwood-llc -march=ppc32 %t/condition-field.ll -o - 2>&1 | FileCheck %s --check-prefix=CONDITIONFIELD
; CONDITIONFIELD: error: {{.*}}may not clobber 'cr2'

; RUN: not dagwood-llc -march=ppc32 %t/frame-pointer.ll -o - 2>&1 | FileCheck %s --check-prefix=FRAMEPOINTER
; FRAMEPOINTER: error: {{.*}}may not clobber %r31 here

; RUN: not dagwood-llc -march=ppc32 %t/foreign.ll -o - 2>&1 | FileCheck %s --check-prefix=FOREIGN
; FOREIGN: error: {{.*}}x86_fp80 is not legal on this target

;--- x87.ll
define void @f(i32 %n) {
  %x = call double asm "fldpi", "=t"()
  ret void
}

;--- not-constant.ll
define void @f(i32 %n) {
  call void asm "int $0", "i"(i32 %n)
  ret void
}

;--- crowded.ll
define void @f(i32 %n) {
  call void asm "", "q,q,~{ax},~{bx},~{cx}"(i32 %n, i32 %n)
  ret void
}

;--- no-operand.ll
define void @f(i32 %n) {
  call void asm "incl $1", "r"(i32 %n)
  ret void
}

;--- modifier.ll
define void @f(i32 %n) {
  call void asm "incb ${0:b}", "{si}"(i32 %n)
  ret void
}

;--- condition-field.ll
define void @f(i32 %n) {
  call void asm "", "~{cr2}"()
  ret void
}

;--- frame-pointer.ll
define void @f(i32 %n) {
  %block = alloca i8, i32 %n
  call void asm "", "r,~{r31}"(ptr %block)
  ret void
}

;--- foreign.ll
define x86_fp80 @f(x86_fp80 %x) {
  %sum = fadd x86_fp80 %x, %x
  ret x86_fp80 %sum
}
