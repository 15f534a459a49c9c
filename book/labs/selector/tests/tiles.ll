; The count includes blr, and leaves out copies.
; expect: at most 4 instructions
define i32 @immediates(i32 %x) {
  %a = add i32 %x, 100
  %b = mul i32 %a, 9
  %r = xor i32 %b, 255
  ret i32 %r
}

; expect: at most 4 instructions
define i32 @high_halves(i32 %x) {
  %a = add i32 %x, 65536
  %b = or i32 %a, 196608
  %r = lshr i32 %b, 3
  ret i32 %r
}

; expect: at most 3 instructions
define i32 @negations(i32 %x) {
  %a = sub i32 0, %x
  %r = sub i32 10, %a
  ret i32 %r
}

; expect: at most 3 instructions
define void @displacements(ptr %p) {
  %from = getelementptr i32, ptr %p, i32 1
  %to = getelementptr i32, ptr %p, i32 3
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  ret void
}

; expect: at most 3 instructions
define i32 @indexed(ptr %p, i32 %i) {
  %offset = and i32 %i, 12
  %at = getelementptr i8, ptr %p, i32 %offset
  %x = load i32, ptr %at
  ret i32 %x
}
