; Each vector type is legal, or is split, widened or scalarized by a named step.
; RUN: dagwood-llc -march=x86-64 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86-64 %s -o /dev/null -trace-rules 2>&1 | FileCheck %s --check-prefix=SSE
; RUN: dagwood-llc -march=ppc32 %s -o /dev/null -trace-rules 2>&1 | FileCheck %s --check-prefix=PPC

; CHECK-LABEL: legal:
; CHECK-NEXT: paddd %xmm1, %xmm0
; CHECK-NEXT: retq
; SSE-NOT: {{(split|widen|scalarize).*}} in @legal
; PPC: scalarize-operation in @legal
define <4 x i32> @legal(<4 x i32> %x, <4 x i32> %y) nounwind {
  %sum = add <4 x i32> %x, %y
  ret <4 x i32> %sum
}

; CHECK-LABEL: long:
; CHECK-COUNT-2: paddd
; CHECK-NEXT: retq
; SSE: split-operation in @long
define <8 x i32> @long(<8 x i32> %x, <8 x i32> %y) nounwind {
  %sum = add <8 x i32> %x, %y
  ret <8 x i32> %sum
}

; Twelve bytes are read and written, and no more.
; CHECK-LABEL: three:
; CHECK-NOT: mov{{[au]}}ps {{.*}}(%rdi)
; CHECK: paddd
; CHECK-DAG: movsd %xmm{{.}}, (%rdi)
; CHECK-DAG: movl %e{{..}}, 8(%rdi)
; SSE: widen-operation in @three
define void @three(ptr %p) nounwind {
  %x = load <3 x i32>, ptr %p
  %sum = add <3 x i32> %x, %x
  store <3 x i32> %sum, ptr %p
  ret void
}

; The lanes that widening would add might be zero.
; CHECK-LABEL: divide:
; CHECK-COUNT-2: idivl
; CHECK-NOT: idivl
; SSE: scalarize-operation in @divide
define <2 x i32> @divide(<2 x i32> %x, <2 x i32> %y) nounwind {
  %quotient = sdiv <2 x i32> %x, %y
  ret <2 x i32> %quotient
}

; CHECK-LABEL: forbidden:
; CHECK-NOT: xmm
; CHECK: retq
define void @forbidden(ptr %p, ptr %q) nounwind "target-features"="-sse,-sse2" {
  %x = load <4 x i32>, ptr %p
  %sum = add <4 x i32> %x, %x
  store <4 x i32> %sum, ptr %p
  call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %p, i64 32, i1 false)
  ret void
}
