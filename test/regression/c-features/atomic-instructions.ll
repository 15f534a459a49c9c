; No run of a program shows that a barrier is missing, so this reads the code.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s --check-prefix=PPC
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s --check-prefix=X86

; PPC-LABEL: publish:
; PPC: lwsync
; PPC-NEXT: stw
; X86-LABEL: publish:
; X86-NOT: mfence
define void @publish(ptr %flag, i32 %value) {
  store atomic i32 %value, ptr %flag release, align 4
  ret void
}

; PPC-LABEL: store_then_load:
; PPC: {{^.sync}}
; PPC: stw
; PPC: {{^.sync}}
; PPC: lwz
; PPC: lwsync
; X86-LABEL: store_then_load:
; X86: mfence
define i32 @store_then_load(ptr %mine, ptr %other) {
  store atomic i32 1, ptr %mine seq_cst, align 4
  %seen = load atomic i32, ptr %other seq_cst, align 4
  ret i32 %seen
}

; PPC-LABEL: relaxed:
; PPC-NOT: sync
; PPC: lwarx
; PPC-NOT: sync
; PPC: blr
; X86-LABEL: relaxed:
; X86: lock xaddl
define i32 @relaxed(ptr %counter) {
  %old = atomicrmw add ptr %counter, i32 1 monotonic, align 4
  ret i32 %old
}

; The block is split twice, and the phi must follow its last part.
; PPC-LABEL: wide:
; PPC-COUNT-2: bl __atomic_compare_exchange
; X86-LABEL: wide:
; X86-COUNT-2: lock cmpxchg8b
define i64 @wide(ptr %counter) {
entry:
  %first = atomicrmw add ptr %counter, i64 1 seq_cst, align 8
  %second = atomicrmw xor ptr %counter, i64 %first seq_cst, align 8
  br label %done
done:
  %result = phi i64 [ %second, %entry ]
  ret i64 %result
}

; PPC-LABEL: misaligned:
; PPC: bl __atomic_load
; X86-LABEL: misaligned:
; X86: calll __atomic_load
define i32 @misaligned(ptr %cell) {
  %value = load atomic i32, ptr %cell acquire, align 2
  ret i32 %value
}
