; Two copies of a comdat group link as one.
; RUN: dagwood-llc -march=ppc32 %s -o %t.s
; RUN: FileCheck %s < %t.s
; RUN: powerpc-linux-gnu-gcc -r %t.s %t.s -o %t.o

$group = comdat any

; CHECK: .section .text,"axG",@progbits,"group",comdat
define i32 @group() comdat {
  ret i32 0
}

; CHECK: .section .tdata,"awTG",@progbits,"group",comdat
@each = thread_local global i32 1, comdat($group)
