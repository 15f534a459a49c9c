target triple = "powerpc-unknown-linux-gnu"

define i32 @choose(i32 %x, i32 %y) {
entry:
  %small = icmp slt i32 %x, 10
  %bits = and i32 %y, 5
  br i1 %small, label %yes, label %no
yes:
  ret i32 %bits
no:
  ret i32 0
}
