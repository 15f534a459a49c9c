; The legalizer clears bits that the load has cleared already.
; expect: at most 5 instructions
define i8 @needless_masks(i8 %x, ptr %p) {
  %y = load i8, ptr %p
  %d = or i8 %x, 1
  %r = udiv i8 %y, %d
  ret i8 %r
}

; PowerPC cannot load a signed byte, so after legalization no rule may make such a load.
; expect: at most 4 instructions
define i32 @signed_byte(ptr %p) {
  %x = load i8, ptr %p
  %y = sext i8 %x to i32
  %r = add i32 %y, 1
  ret i32 %r
}
