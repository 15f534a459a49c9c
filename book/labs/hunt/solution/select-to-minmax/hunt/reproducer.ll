; With its arms exchanged, a minimum is a maximum.
; rule: select-to-minmax
define i32 @reproducer(i32 %x, i32 %y) {
  %slt = icmp slt i32 %x, %y
  %select = select i1 %slt, i32 %y, i32 %x
  ret i32 %select
}
