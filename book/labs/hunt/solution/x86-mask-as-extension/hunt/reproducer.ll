; Only a mask of whole bytes is an extension.
; rule: x86-mask-as-extension
define i32 @reproducer(i32 %x) {
  %and = and i32 %x, 4095
  ret i32 %and
}
