; The legalizer clears bits that the load has cleared already.
; expect: at most 3 instructions
define i8 @needless_masks(i8 %x, ptr %p) {
  %y = load i8, ptr %p
  %r = lshr i8 %y, 2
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
