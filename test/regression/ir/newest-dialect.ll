; Spellings that came after LLVM 19, and hints that are skipped by their shape.
; RUN: dagwood-llc -march=ppc32 -stop-after=read %s -o - | FileCheck %s

; CHECK: [float 0x3FB99999A0000000, float 0x7FF0000000000000, float 0xFFF8000000000000, float 0x7FF0000060000000, float 0x400921FB60000000]
@floats = global [5 x float] [float 1.000000e-01, float +inf, float -qnan, float +snan(0x3), float f0x40490FDB]
; CHECK: [x86_fp80 0xK3FFBCCCCCCCCCCCCCCCD, x86_fp80 0xK00000000000000000001, x86_fp80 0xKFFFF8000000000000000]
@extended = global [3 x x86_fp80] [x86_fp80 1.000000e-01, x86_fp80 3.645200e-4951, x86_fp80 -inf]
; CHECK: [ppc_fp128 0xM44B52D02C7E14AF64160000000000000, ppc_fp128 0xM3FB999999999999ABC5999999999999A]
@pairs = global [2 x ppc_fp128] [ppc_fp128 1.000000e+23, ppc_fp128 f0xBC5999999999999A3FB999999999999A]
; CHECK: <i32 7, i32 7>
@sevens = global <2 x i32> splat (i32 7)

; CHECK:      define i1 @f(ptr %p) {
; CHECK:        call void @llvm.lifetime.start.p0(ptr %slot)
; CHECK-NEXT:   %q = getelementptr inbounds i8, ptr %p, i32 4
; CHECK-NEXT:   %a = ptrtoint ptr %q to i32
; CHECK-NEXT:   %c = icmp ult i32 %a, 9
define range(i1 0, 1) i1 @f(ptr captures(address, read_provenance) initializes((0, 4)) not_invented_yet(1) %p) memory(argmem: read) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr nonnull %slot)
    #dbg_value(ptr %p, !1, !DIExpression(DW_OP_deref), !2)
  %q = getelementptr inbounds nuw i8, ptr %p, i32 4, !unheard.of !{!"a ) in a string"}
  %a = ptrtoaddr ptr %q to i32
  %c = icmp samesign ult i32 %a, /* (nan inf) */ 9
  ret i1 %c
}
