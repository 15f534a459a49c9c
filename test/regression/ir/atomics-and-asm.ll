; REQUIRES: clang-19
; RUN: dagwood-llc -march=ppc32 -stop-after=read %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llvm-as %t.ll -o /dev/null

; CHECK: @label = global ptr blockaddress(@f, %there)
@label = global ptr blockaddress(@f, %there)

; CHECK:      %a = load atomic volatile i32, ptr %p acquire, align 4
; CHECK-NEXT: fence syncscope("singlethread") seq_cst
; CHECK-NEXT: %b = atomicrmw nand ptr %p, i16 1 monotonic, align 2
; CHECK-NEXT: %c = cmpxchg weak ptr %p, i32 %a, i32 0 acq_rel monotonic, align 4
; CHECK-NEXT: %d = call i32 asm sideeffect "mr $0,$1\0A", "=r,=*m,r,~{memory}"(ptr elementtype(i32) %p, i32 %a)
; CHECK-NEXT: indirectbr ptr %p, [label %there]
define void @f(ptr %p) {
  %a = load atomic volatile i32, ptr %p acquire, align 4
  fence syncscope("singlethread") seq_cst
  %b = atomicrmw nand ptr %p, i16 1 monotonic
  %c = cmpxchg weak ptr %p, i32 %a, i32 0 release acquire
  %d = call i32 asm sideeffect "mr $0,$1\0A", "=r,=*m,r,~{memory}"(ptr elementtype(i32) %p, i32 %a)
  indirectbr ptr %p, [label %there]
there:
  ret void
}
