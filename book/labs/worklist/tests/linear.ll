; expect: at most 3 instructions in linear work
define i32 @long_sum(i32 %x) {
  %s0 = add i32 %x, 1
  ; repeat
  %s$next = sub i32 %s$i, $i
  ; end
  ret i32 %s$n
}
