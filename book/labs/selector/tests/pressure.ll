; In the order of the source, twenty products are made before one is used.
; expect: at most 8 live values
define i32 @all_at_once(i32 %x) {
  %s0 = add i32 %x, 1
  ; repeat
  %a$i = mul i32 %x, 1$i
  ; end
  ; repeat
  %s$next = xor i32 %s$i, %a$i
  ; end
  ret i32 %s$n
}

; Here the source is right, and it takes care not to spoil it.
; expect: at most 8 live values
define i32 @in_turn(i32 %x) {
  %s0 = add i32 %x, 1
  ; repeat
  %a$i = mul i32 %x, 1$i
  %s$next = xor i32 %a$i, %s$i
  ; end
  ret i32 %s$n
}
