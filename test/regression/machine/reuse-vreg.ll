; A value from another block is read from the virtual register that holds it. One that arrives in a
; physical register is still copied, so that the register is free again at once.
; RUN: dagwood-llc -march=ppc32 -stop-after=link-blocks %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -stop-after=link-blocks -disable-rule=reuse-vreg %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF

; CHECK: COPY %r3
; CHECK: [[SQUARE:%v[0-9]+]]:gpr = mullw
; CHECK-NOT: COPY [[SQUARE]]
; CHECK: xori [[SQUARE]], 5
; OFF: [[SQUARE:%v[0-9]+]]:gpr = mullw
; OFF: [[COPY:%v[0-9]+]]:gpr = COPY [[SQUARE]]
; OFF: xori [[COPY]], 5
define i32 @f(i32 %x) {
  %square = mul i32 %x, %x
  %small = icmp ult i32 %square, 100
  br i1 %small, label %later, label %done
later:
  %r = xor i32 %square, 5
  ret i32 %r
done:
  ret i32 0
}
