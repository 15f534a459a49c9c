; expect: works
define i32 @second(i32 %x, i32 %y) {
  ret i32 %y
}

; Until %z has been copied out of %r5, nothing else may have that register.
; expect: works
define i32 @overlapping(i32 %x, i32 %y, i32 %z) {
  %a = add i32 %y, %z
  %b = mul i32 %x, %a
  %c = sub i32 %b, %y
  %d = xor i32 %c, %a
  %r = add i32 %d, %x
  ret i32 %r
}

; A select reads and writes one register.
; expect: works
define i32 @smaller(i32 %x, i32 %y) {
  %less = icmp slt i32 %x, %y
  %low = select i1 %less, i32 %x, i32 %y
  %r = add i32 %low, %x
  ret i32 %r
}

; Sixty values, but few at a time.
; expect: works
define i32 @many_short(i32 %x) {
  %s0 = add i32 %x, 1
  ; repeat
  %a$i = mul i32 %s$i, 1$i
  %b$i = lshr i32 %a$i, 3
  %s$next = xor i32 %a$i, %b$i
  ; end
  ret i32 %s$n
}

; Nothing reads the loads, but each overwrites a register.
; expect: works
define i32 @never_read(i32 %x, ptr %p) {
  %first = load volatile i32, ptr %p
  store volatile i32 %x, ptr %p
  %second = load volatile i32, ptr %p
  ret i32 %x
}
