; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

@counter = global i32 0
declare void @work()

; CHECK-LABEL: one_high_half:
; CHECK: counter@ha
; CHECK-NOT: counter@ha
; CHECK: blr
define void @one_high_half() {
  %x = load i32, ptr @counter
  %c = icmp eq i32 %x, 0
  br i1 %c, label %end, label %then
then:
  %less = add i32 %x, -1
  store i32 %less, ptr @counter
  br label %end
end:
  ret void
}

; Making it again is cheaper than saving a register.
; CHECK-LABEL: not_across_a_call:
; CHECK: counter@ha
; CHECK: bl work
; CHECK: counter@ha
define void @not_across_a_call(i1 %c) {
  store i32 1, ptr @counter
  call void @work()
  br label %next
next:
  store i32 2, ptr @counter
  ret void
}
