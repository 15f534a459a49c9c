; expect: at most 8 live values
define i32 @other_side(i32 %x) {
  %s0 = add i32 %x, 1
  ; repeat
  %a$i = mul i32 %x, 1$i
  ; end
  ; repeat
  %s$next = sub i32 %a$i, %s$i
  ; end
  ret i32 %s$n
}
