target triple = "powerpc-linux-gnu"

define i32 @at_most_30(i32 %x) {
  %negative = icmp slt i32 %x, 0
  %choice = select i1 %negative, i32 10, i32 20
  %r = call i32 @llvm.smin.i32(i32 %choice, i32 30)
  ret i32 %r
}
