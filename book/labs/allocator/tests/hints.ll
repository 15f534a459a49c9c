; No copy is needed, on the way in or on the way out.
; expect: at most 2 instructions
define i32 @in_place(i32 %x, i32 %y, i32 %z) {
  %r = add i32 %y, %z
  ret i32 %r
}

; expect: at most 4 instructions
define i32 @last_two(i32 %w, i32 %x, i32 %y, i32 %z) {
  %a = mul i32 %z, %y
  %b = xor i32 %a, %z
  %r = sub i32 %b, %y
  ret i32 %r
}
