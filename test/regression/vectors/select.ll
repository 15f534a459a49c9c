; The common operations and shuffles are one instruction each, in both modes.
; RUN: dagwood-llc -march=x86-64 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s

; CHECK-LABEL: reverse:
; CHECK-NEXT: pshufd $27, %xmm0, %xmm0
; CHECK-NEXT: ret
define <16 x i8> @reverse(<16 x i8> %x) nounwind {
  %r = shufflevector <16 x i8> %x, <16 x i8> poison, <16 x i32> <i32 12, i32 13, i32 14, i32 15, i32 8, i32 9, i32 10, i32 11, i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  ret <16 x i8> %r
}

; CHECK-LABEL: extend:
; CHECK: punpcklbw
; CHECK-NEXT: ret
define <8 x i16> @extend(<8 x i8> %x) nounwind {
  %r = zext <8 x i8> %x to <8 x i16>
  ret <8 x i16> %r
}

; CHECK-LABEL: slide:
; CHECK-NEXT: psrldq $6, %xmm0
; CHECK-NEXT: ret
define <8 x i16> @slide(<8 x i16> %x) nounwind {
  %r = shufflevector <8 x i16> %x, <8 x i16> zeroinitializer, <8 x i32> <i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 8, i32 8>
  ret <8 x i16> %r
}

; CHECK-LABEL: clamp:
; CHECK-NEXT: packssdw %xmm1, %xmm0
; CHECK-NEXT: ret
define <8 x i16> @clamp(<8 x i32> %x) nounwind {
  %a = call <8 x i32> @llvm.smin.v8i32(<8 x i32> %x, <8 x i32> splat (i32 32767))
  %b = call <8 x i32> @llvm.smax.v8i32(<8 x i32> %a, <8 x i32> splat (i32 -32768))
  %r = trunc <8 x i32> %b to <8 x i16>
  ret <8 x i16> %r
}

; CHECK-LABEL: signs:
; CHECK-NEXT: pmovmskb %xmm0, %eax
; CHECK-NEXT: ret
define i16 @signs(<16 x i8> %x) nounwind {
  %negative = icmp slt <16 x i8> %x, zeroinitializer
  %r = bitcast <16 x i1> %negative to i16
  ret i16 %r
}

; CHECK-LABEL: least:
; CHECK-NEXT: minps %xmm1, %xmm0
; CHECK-NEXT: ret
define <4 x float> @least(<4 x float> %x, <4 x float> %y) nounwind {
  %less = fcmp olt <4 x float> %x, %y
  %r = select <4 x i1> %less, <4 x float> %x, <4 x float> %y
  ret <4 x float> %r
}

; Only an aligned load may become an operand.
; CHECK-LABEL: fold:
; CHECK-DAG: movups (%{{.*}}), [[LOADED:%xmm.]]
; CHECK-DAG: psubd [[LOADED]], %xmm0
; CHECK-DAG: psubd (%{{.*}}), %xmm0
define <4 x i32> @fold(<4 x i32> %x, ptr %p, ptr %q) nounwind {
  %a = load <4 x i32>, ptr %p, align 4
  %b = load <4 x i32>, ptr %q, align 16
  %c = sub <4 x i32> %x, %a
  %r = sub <4 x i32> %c, %b
  ret <4 x i32> %r
}

; CHECK-LABEL: copy_and_fill:
; CHECK-COUNT-4: movups
; CHECK-NOT: call
; CHECK-COUNT-2: movups %xmm{{.}}, {{.*}}(%
define void @copy_and_fill(ptr %p, ptr %q) nounwind {
  call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %q, i32 32, i1 false)
  call void @llvm.memset.p0.i32(ptr %q, i8 0, i32 32, i1 false)
  ret void
}

; The addition is repeated on each side of the change of rounding mode.
; CHECK-LABEL: control:
; CHECK: addps
; CHECK: ldmxcsr
; CHECK: addps
define <4 x float> @control(<4 x float> %x, <4 x float> %y, ptr %mode) nounwind {
  %before = fadd <4 x float> %x, %y
  call void @llvm.x86.sse.ldmxcsr(ptr %mode)
  %after = fadd <4 x float> %x, %y
  %r = fsub <4 x float> %after, %before
  ret <4 x float> %r
}
