; With typed pointers, llvm.used names an array by the address of its first element.
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s
; CHECK: .section{{.*}}kept,"awR"

@kept = internal global [2 x i8] c"k\00"
@llvm.used = appending global [1 x i8*]
    [i8* getelementptr ([2 x i8], [2 x i8]* @kept, i32 0, i32 0)], section "llvm.metadata"
