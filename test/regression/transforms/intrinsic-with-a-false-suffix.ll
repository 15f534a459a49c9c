; The program calls a vector operation by the name of the scalar one, which its lanes then need.
; RUN: dagwood-llc -march=x86 -stop-after=scalarize %s -o %t.ll
; RUN: %run-x86 %t.ll; test $? = 3

define i32 @main() {
  %least = call <2 x i32> @llvm.umin.i32(<2 x i32> <i32 1, i32 7>, <2 x i32> <i32 5, i32 3>)
  %second = extractelement <2 x i32> %least, i32 1
  ret i32 %second
}
