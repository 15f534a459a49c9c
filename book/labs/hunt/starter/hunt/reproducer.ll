; Replace NAME with the rule that is wrong, and this function with one that it miscompiles.
; rule: NAME
define i32 @reproducer(i32 %x) {
  ret i32 %x
}
