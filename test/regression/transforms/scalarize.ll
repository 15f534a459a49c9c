; REQUIRES: clang-19
; RUN: %run-ppc %s | FileCheck %s --check-prefixes=CHECK,BIG
; RUN: %run-x86 %s -O0 | FileCheck %s --check-prefixes=CHECK,LITTLE
; RUN: dagwood-llc -march=x86 -stop-after=scalarize %s -o - | llvm-as -o /dev/null

@format = constant [13 x i8] c"%x %x %x %x\0A\00"
@data = global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
declare i32 @printf(ptr, ...)

define void @show(<4 x i32> %v) {
  %a = extractelement <4 x i32> %v, i32 0
  %b = extractelement <4 x i32> %v, i32 1
  %c = extractelement <4 x i32> %v, i32 2
  %d = extractelement <4 x i32> %v, i32 3
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, i32 %b, i32 %c, i32 %d)
  ret void
}

define <4 x i32> @rotate(<4 x i32> %start, i32 %times) {
entry:
  br label %loop
loop:
  %v = phi <4 x i32> [ %start, %entry ], [ %next, %loop ]
  %left = phi i32 [ %times, %entry ], [ %fewer, %loop ]
  %next = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 0>
  %fewer = sub i32 %left, 1
  %more = icmp ne i32 %fewer, 0
  br i1 %more, label %loop, label %exit
exit:
  ret <4 x i32> %next
}

define i32 @main() {
  %v = load <4 x i32>, ptr @data, align 4
; CHECK: 4 1 2 3
  %rotated = call <4 x i32> @rotate(<4 x i32> %v, i32 3)
  call void @show(<4 x i32> %rotated)

; CHECK-NEXT: 1 2 a 4
  %index = extractelement <4 x i32> %v, i32 1
  %sum = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)
  %inserted = insertelement <4 x i32> %v, i32 %sum, i32 %index
  call void @show(<4 x i32> %inserted)

; BIG-NEXT:    1 2 3 4
; LITTLE-NEXT: 4 3 2 1
  %bytes = bitcast i32 u0x01020304 to <4 x i8>
  %words = zext <4 x i8> %bytes to <4 x i32>
  call void @show(<4 x i32> %words)

; BIG-NEXT:    7 0 0 0
; LITTLE-NEXT: e 0 0 0
  %mask = icmp ugt <4 x i32> %v, %rotated
  %packed = bitcast <4 x i1> %mask to i4
  %number = zext i4 %packed to i32
  %first = insertelement <4 x i32> zeroinitializer, i32 %number, i32 0
  call void @show(<4 x i32> %first)

; The element that is masked off has a null address.
; CHECK-NEXT: 9 3 2 1
  %all = getelementptr i32, ptr @data, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %some = select <4 x i1> %mask, <4 x ptr> %all, <4 x ptr> zeroinitializer
  %gathered = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %some, i32 4, <4 x i1> %mask, <4 x i32> splat (i32 9))
  call void @show(<4 x i32> %gathered)

; CHECK-NEXT: 1 2 3 3
  call void @llvm.masked.compressstore.v4i32(<4 x i32> %rotated, ptr @data, <4 x i1> %mask)
  %stored = load <4 x i32>, ptr @data, align 4
  %clamped = call <4 x i32> @llvm.umin.v4i32(<4 x i32> %stored, <4 x i32> splat (i32 3))
  call void @show(<4 x i32> %clamped)

; CHECK-NEXT: 0 0 1 1
  %both = call { <4 x i32>, <4 x i1> } @llvm.uadd.with.overflow.v4i32(<4 x i32> %v, <4 x i32> splat (i32 -3))
  %carries = extractvalue { <4 x i32>, <4 x i1> } %both, 1
  %shown = zext <4 x i1> %carries to <4 x i32>
  call void @show(<4 x i32> %shown)
  ret i32 0
}
