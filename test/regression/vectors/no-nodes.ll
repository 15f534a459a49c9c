; What has no node for vectors is repeated for each lane, and the rest stays as it is.
; RUN: dagwood-llc -march=x86-64 %s -stop-after=scalarize -o - | FileCheck %s
; RUN: %each-build 42 %s -lm --run

; CHECK-LABEL: @main(
; CHECK-COUNT-2: call double @llvm.floor.f64
; CHECK: fptosi <2 x double>
; CHECK-COUNT-2: udiv i128
; CHECK: getelementptr <2 x i32>, <2 x ptr>

@reals = global <2 x double> <double 10.5, double 60.25>
@table = global [4 x <2 x i32>] [<2 x i32> <i32 0, i32 1>, <2 x i32> <i32 2, i32 3>, <2 x i32> <i32 4, i32 5>, <2 x i32> <i32 6, i32 7>]

define i32 @main() {
  %reals = load volatile <2 x double>, ptr @reals
  %floors = call <2 x double> @llvm.floor.v2f64(<2 x double> %reals)
  %whole = fptosi <2 x double> %floors to <2 x i32>
  %wide = zext <2 x i32> %whole to <2 x i128>
  %quotients = udiv <2 x i128> %wide, <i128 10, i128 20>
  %rows = trunc <2 x i128> %quotients to <2 x i32>
  %places = getelementptr <2 x i32>, <2 x ptr> <ptr @table, ptr @table>, <2 x i32> %rows, i32 1
  %found = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> %places, i32 4, <2 x i1> splat (i1 true), <2 x i32> poison)
  %large = icmp ugt <2 x i32> %found, splat (i32 3)
  %first = call i32 @llvm.experimental.cttz.elts.i32.v2i1(<2 x i1> %large, i1 false)
  %seven = extractelement <2 x i32> %found, i32 %first
  %small = xor <2 x i1> %large, splat (i1 true)
  %three = call i32 @llvm.experimental.vector.extract.last.active.v2i32(<2 x i32> %found, <2 x i1> %small, i32 0)
  %product = mul i32 %seven, %three
  %answer = shl i32 %product, 1
  ret i32 %answer
}
