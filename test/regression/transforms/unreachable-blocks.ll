; RUN: dagwood-llc -march=ppc32 -stop-after=remove-unreachable %s -o - | FileCheck %s --implicit-check-not=orphan

; CHECK: %result = phi i32 [ 1, %entry ]{{$}}
define i32 @f() {
entry:
  br label %exit
orphan:
  %self = add i32 %self, 1
  br i1 true, label %orphan, label %exit
exit:
  %result = phi i32 [ %self, %orphan ], [ 1, %entry ]
  ret i32 %result
}
