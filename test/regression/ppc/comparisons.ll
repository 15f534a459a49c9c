; A comparison sets CR0 for the branch, the select or the mfcr right after it.
; RUN: dagwood-llc -march=ppc32 -O0 %s -o - | FileCheck %s

; CHECK-LABEL: branch:
; CHECK: cmpwi {{%.*}}, -3
; CHECK-NEXT: b{{lt|ge}} .LBB
define i32 @branch(i32 %x) {
  %c = icmp slt i32 %x, -3
  br i1 %c, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}

; CHECK-LABEL: unsigned_immediate:
; CHECK: cmplwi {{%.*}}, 65535
; CHECK-NEXT: beq 1f
; CHECK-NEXT: mr
; CHECK-NEXT: 1:
define i32 @unsigned_immediate(i32 %x, i32 %a, i32 %b) {
  %c = icmp eq i32 %x, 65535
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; An unsigned comparison would not sign-extend this immediate.
; CHECK-LABEL: negative_is_large:
; CHECK: li {{%.*}}, -3
; CHECK: cmplw %
define i32 @negative_is_large(i32 %x, i32 %a, i32 %b) {
  %c = icmp ult i32 %x, -3
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: boolean:
; CHECK: cmpw
; CHECK-NEXT: mfcr
; CHECK-NEXT: rlwinm {{%.*}}, 2, 31, 31
; CHECK-NEXT: xori {{%.*}}, 1
define i32 @boolean(i32 %x, i32 %y) {
  %c = icmp sle i32 %x, %y
  %r = zext i1 %c to i32
  ret i32 %r
}
