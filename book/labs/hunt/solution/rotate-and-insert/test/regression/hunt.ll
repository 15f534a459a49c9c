; A mask may go only if it clears just the bits that are overwritten.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

; CHECK-LABEL: went_wrong:
; CHECK: {{rlwinm|andis}}
; CHECK: blr
define i32 @went_wrong(i32 %x, i32 %y) {
  %kept = and i32 %x, 16711680
  %field = and i32 %y, 255
  %or = or i32 %kept, %field
  ret i32 %or
}

; CHECK-LABEL: still_fires:
; CHECK: rlwimi
define i32 @still_fires(i32 %x, i32 %y) {
  %kept = and i32 %x, -256
  %field = and i32 %y, 255
  %or = or i32 %kept, %field
  ret i32 %or
}
