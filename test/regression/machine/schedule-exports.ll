; Two values that leave the block are made from one. Making them last holds one register across the
; store, not three.
; RUN: dagwood-llc -march=ppc32 %s -stop-after=emit -o - | FileCheck %s

; CHECK: stw
; CHECK-NEXT: = ori
; CHECK-NEXT: = xori
define i32 @two_from_one(i32 %x, ptr %p) {
entry:
  %odd = or i32 %x, 1
  %flipped = xor i32 %x, 77
  store volatile i32 %x, ptr %p
  br label %next
next:
  %product = mul i32 %odd, %flipped
  ret i32 %product
}
