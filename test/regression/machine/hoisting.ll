; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s

@table = global [64 x double] zeroinitializer
@counter = global i32 0

; CHECK-LABEL: constants:
; CHECK: lfd {{%.*}}, .LCPI
; CHECK: [[LOOP:.LBB[0-9_]+]]:
; CHECK-NOT: {{lis|.LCPI}}
; CHECK: [[LOOP]]
define void @constants(i32 %n) {
entry:
  %skip = icmp eq i32 %n, 0
  br i1 %skip, label %exit, label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr double, ptr @table, i32 %i
  %x = load double, ptr %p
  %y = fmul double %x, 1.5
  store double %y, ptr %p
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; The store may change the counter, so only its address is invariant.
; CHECK-LABEL: variable:
; CHECK: lis {{%.*}}, counter@ha
; CHECK: [[LOOP:.LBB[0-9_]+]]:
; CHECK-NEXT: lwz {{%.*}}, counter@l
define void @variable(ptr %p) {
entry:
  br label %loop
loop:
  %x = load i32, ptr @counter
  %less = add i32 %x, -1
  store i32 %less, ptr %p
  %done = icmp eq i32 %x, 5
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; Control can enter this cycle without passing any one block.
; CHECK-LABEL: two_ways_in:
; CHECK: cmpwi
; CHECK: .LBB{{.*}}:
; CHECK: mullw
define void @two_ways_in(i32 %x, ptr %p) {
entry:
  %c = icmp eq i32 %x, 0
  br i1 %c, label %one, label %other
one:
  store volatile i32 %x, ptr %p
  br label %other
other:
  %square = mul i32 %x, %x
  store volatile i32 %square, ptr %p
  br label %one
}
