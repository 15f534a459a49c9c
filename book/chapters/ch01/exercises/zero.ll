target triple = "powerpc-unknown-linux-gnu"

define i32 @zero(i32 %x) {
entry:
  %same = add i32 %x, 0
  ret i32 %same
}
