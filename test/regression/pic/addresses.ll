; The module's flags choose how each symbol is reached, and only a function that reaches one finds
; the global offset table.
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s --check-prefixes=CHECK,X86
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s --check-prefixes=CHECK,PPC
; RUN: dagwood-llc -march=x86-64 %s -o - | FileCheck %s --check-prefixes=CHECK,X64 # ch19
; RUN: dagwood-llc -march=x86 -relocation-model=static %s -o - | not grep -E 'GOT|PLT|rel\.ro'
; RUN: dagwood-llc -march=x86-64 -relocation-model=static %s -o - | not grep -E 'GOT|PLT' # ch19
; RUN: grep -v '^!' %s | dagwood-llc -march=x86 -relocation-model=pic | grep 'public@GOT('
; RUN: grep -v '^!' %s | dagwood-cc --target=x86 -fPIC -S -x ir - -o - | grep 'public@GOT('
; RUN: dagwood-llc -march=x86 -stop-after=read %s -o - | grep 'dso_local thread_local(localexec)'
@public = global [4 x i32] zeroinitializer
@private = internal global [4 x i32] zeroinitializer
@pointers = constant [1 x ptr] [ptr @private]
@mine = dso_local thread_local(localexec) global i32 0
declare i32 @other(i32)

; CHECK-LABEL: leaf:
; CHECK-NOT: _GLOBAL_OFFSET_TABLE_
define internal i32 @leaf(i32 %x) {
  %twice = add i32 %x, %x
  ret i32 %twice
}

; CHECK-LABEL: calls_own:
; CHECK-NOT: _GLOBAL_OFFSET_TABLE_
; CHECK: {{leaf$}}
define i32 @calls_own(i32 %x) {
  %result = call i32 @leaf(i32 %x)
  ret i32 %result
}

; CHECK-LABEL: reads:
; X86: _GLOBAL_OFFSET_TABLE_
; X86-DAG: public@GOT(
; X86-DAG: private+8@GOTOFF(
; PPC: bcl 20, 31
; PPC-DAG: public@got@l(
; X64-DAG: public@GOTPCREL(%rip)
; X64-DAG: private+8(%rip)
; CHECK: other@PLT
define i32 @reads() {
  %a = load i32, ptr getelementptr (i32, ptr @public, i32 1)
  %b = load i32, ptr getelementptr (i32, ptr @private, i32 2)
  %sum = add i32 %a, %b
  %result = tail call i32 @other(i32 %sum)
  ret i32 %result
}

; CHECK-LABEL: chooses:
; CHECK: .long .LBB{{[0-9_]+}}-.LJTI
define i32 @chooses(i32 %x) {
  switch i32 %x, label %d [i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %e]
a: ret i32 5
b: ret i32 9
c: ret i32 2
e: ret i32 7
d: ret i32 0
}

; CHECK: .section .data.rel.ro
; CHECK: pointers:
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}
