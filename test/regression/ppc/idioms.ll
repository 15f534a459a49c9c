; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

declare i32 @llvm.bswap.i32(i32)
declare i16 @llvm.bswap.i16(i16)

; CHECK-LABEL: and_not:
; CHECK: andc %r3, %r3, %r4
define i32 @and_not(i32 %x, i32 %y) {
  %not = xor i32 %y, -1
  %r = and i32 %not, %x
  ret i32 %r
}

; CHECK-LABEL: not_or:
; CHECK: nor %r3, %r3, %r4
define i32 @not_or(i32 %x, i32 %y) {
  %or = or i32 %x, %y
  %r = xor i32 %or, -1
  ret i32 %r
}

; CHECK-LABEL: insert:
; CHECK: rlwimi %r3, %r4, 8, 16, 23
; CHECK-NEXT: blr
define i32 @insert(i32 %x, i32 %y) {
  %cleared = and i32 %x, -65281
  %shifted = shl i32 %y, 8
  %field = and i32 %shifted, 65280
  %r = or i32 %cleared, %field
  ret i32 %r
}

; CHECK-LABEL: overlap:
; CHECK-NOT: rlwimi
; CHECK: blr
define i32 @overlap(i32 %x, i32 %y) {
  %low = and i32 %x, 511
  %field = shl i32 %y, 8
  %r = or i32 %low, %field
  ret i32 %r
}

; CHECK-LABEL: reversed_load:
; CHECK: lwbrx %r3, 0, %r3
define i32 @reversed_load(ptr %p) {
  %x = load i32, ptr %p
  %r = call i32 @llvm.bswap.i32(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: volatile_load:
; CHECK: lwz
define i32 @volatile_load(ptr %p) {
  %x = load volatile i32, ptr %p
  %r = call i32 @llvm.bswap.i32(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: reversed_store:
; CHECK: sthbrx %r4, 0, %r3
define void @reversed_store(ptr %p, i16 %x) {
  %r = call i16 @llvm.bswap.i16(i16 %x)
  store i16 %r, ptr %p
  ret void
}

; CHECK-LABEL: is_zero:
; CHECK: cntlzw
; CHECK-NEXT: srwi %r3, {{%.*}}, 5
define i32 @is_zero(i32 %x) {
  %c = icmp eq i32 %x, 0
  %r = zext i1 %c to i32
  ret i32 %r
}

; CHECK-LABEL: below_or_zero:
; CHECK: subfc
; CHECK-NEXT: subfe
; CHECK-NEXT: and %r3
define i32 @below_or_zero(i32 %x, i32 %y, i32 %z) {
  %c = icmp ult i32 %x, %y
  %r = select i1 %c, i32 %z, i32 0
  ret i32 %r
}

; CHECK-LABEL: below_mask:
; CHECK: subfc
; CHECK-NEXT: subfe %r3
; CHECK-NEXT: blr
define i32 @below_mask(i32 %x, i32 %y) {
  %c = icmp ult i32 %x, %y
  %bit = zext i1 %c to i32
  %r = sub i32 0, %bit
  ret i32 %r
}

; CHECK-LABEL: eighth:
; CHECK: srawi {{%.*}}, %r3, 3
; CHECK-NEXT: addze %r3
define i32 @eighth(i32 %x) {
  %r = sdiv i32 %x, 8
  ret i32 %r
}
