; expect: works
define i32 @unused(i32 %x, i32 %y, i32 %z) {
  %idle = sub i32 %x, %y
  %a = lshr i32 %z, 3
  %b = ashr i32 %x, 5
  %r = or i32 %a, %b
  ret i32 %r
}
