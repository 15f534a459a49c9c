target triple = "powerpc-unknown-linux-gnu"

define i32 @circle() {
entry:
  ret i32 0

nowhere:
  %x = add i32 %x, 0
  ret i32 %x
}
