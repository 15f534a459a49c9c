; A mask may go only if it clears just the bits that are overwritten.
; rule: rotate-and-insert
define i32 @reproducer(i32 %x, i32 %y) {
  %kept = and i32 %x, 16711680
  %field = and i32 %y, 255
  %or = or i32 %kept, %field
  ret i32 %or
}
