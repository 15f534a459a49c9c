target triple = "powerpc-unknown-linux-gnu"

define i32 @rotate(i32 %x) {
entry:
  %high = shl i32 %x, 8
  %low = lshr i32 %x, 24
  %result = or i32 %high, %low
  ret i32 %result
}
