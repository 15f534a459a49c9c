target triple = "powerpc-linux-gnu"

define i32 @lanes(ptr %p) {
entry:
  %v = load <4 x i32>, ptr %p
  %reversed = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %sums = add <4 x i32> %v, %reversed
  %first = extractelement <4 x i32> %sums, i32 0
  ret i32 %first
}
