; A value that nothing reads still overwrites a register.
; expect: works
define i32 @unread(ptr %p, i32 %x, i32 %y) {
  %a = add i32 %x, %y
  %idle = load volatile i32, ptr %p
  store volatile i32 %a, ptr %p
  %r = sub i32 %a, %y
  ret i32 %r
}
