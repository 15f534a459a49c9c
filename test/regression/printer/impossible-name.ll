; RUN: not dagwood-llc -march=ppc32 %s -o - 2>&1 | FileCheck %s

; CHECK: impossible-name.ll:[[@LINE+1]]:1: error: the assembler cannot spell the name
@"%eax" = global i32 0
