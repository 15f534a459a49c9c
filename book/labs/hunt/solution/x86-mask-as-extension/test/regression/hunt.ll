; Only a mask of whole bytes is an extension.
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s

; CHECK-LABEL: went_wrong:
; CHECK: andl $4095
define i32 @went_wrong(i32 %x) {
  %and = and i32 %x, 4095
  ret i32 %and
}

; CHECK-LABEL: still_fires:
; CHECK: movzwl
define i32 @still_fires(i32 %x) {
  %mul = mul i32 %x, %x
  %and = and i32 %mul, 65535
  ret i32 %and
}
