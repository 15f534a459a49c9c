; The dialect of clang 14: every pointer type is ptr, and a cast between two of them is no change.
; RUN: dagwood-llc -march=ppc32 -stop-after=read %s -o - | FileCheck %s

; CHECK: %node = type { ptr, ptr, ptr }
%node = type { %node*, void (%node)*, [2 x %node]* }
@head = global %node zeroinitializer

; CHECK:      define ptr @f(ptr %list) {
; CHECK-NEXT: 0:
; CHECK-NEXT:   call void @g(ptr @head)
; CHECK-NEXT:   ret ptr @g
define void ()* @f(%node** %list) {
  call void @llvm.dbg.value(metadata %node** %list, metadata !1, metadata !DIExpression()), !dbg !2
  call void bitcast (void ()* @g to void (i8*)*)(i8* bitcast (%node* @head to i8*))
  ret void ()* @g
}

declare void @g() argmemonly
declare void @llvm.dbg.value(metadata, metadata, metadata)
