; Comparisons and selects that are something simpler.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine2 %s | FileCheck %s

; CHECK-LABEL: dag @mirror:
; CHECK: = setcc<sgt> {{t[0-9]+}}, 5
define i32 @mirror(i32 %x) {
  %c = icmp slt i32 5, %x
  %z = zext i1 %c to i32
  ret i32 %z
}

; CHECK-LABEL: dag @itself:
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, 1{{$}}
define i32 @itself(i32 %x) {
  %c = icmp ule i32 %x, %x
  %z = zext i1 %c to i32
  ret i32 %z
}

; CHECK-LABEL: dag @nan_is_not_itself:
; CHECK: = setcc<oeq>
define i32 @nan_is_not_itself(double %x) {
  %c = fcmp oeq double %x, %x
  %z = zext i1 %c to i32
  ret i32 %z
}

; CHECK-LABEL: dag @bound:
; CHECK: copy_to_reg<%r3> {{t[0-9]+}}, 0{{$}}
define i32 @bound(i32 %x) {
  %c = icmp sgt i32 %x, 2147483647
  %z = zext i1 %c to i32
  ret i32 %z
}

; CHECK-LABEL: dag @below_one:
; CHECK: = setcc<eq> {{t[0-9]+}}, 0
define i32 @below_one(i32 %x) {
  %c = icmp ult i32 %x, 1
  %z = zext i1 %c to i32
  ret i32 %z
}

; CHECK-LABEL: dag @difference:
; CHECK-NOT: = sub
; CHECK: = setcc<ne> {{t[0-9]+}}, {{t[0-9]+}}
define i32 @difference(i32 %x, i32 %y) {
  %d = sub i32 %x, %y
  %c = icmp ne i32 %d, 0
  %z = zext i1 %c to i32
  ret i32 %z
}

; CHECK-LABEL: dag @retested:
; CHECK: = setcc<sge>
; CHECK-NOT: = setcc
define i32 @retested(i32 %x, i32 %y) {
  %b = icmp slt i32 %x, %y
  %w = zext i1 %b to i32
  %c = icmp eq i32 %w, 0
  %z = zext i1 %c to i32
  ret i32 %z
}

; CHECK-LABEL: dag @inverted_float:
; CHECK: = setcc<uge>
define i32 @inverted_float(double %x, double %y) {
  %b = fcmp olt double %x, %y
  %c = xor i1 %b, true
  %z = zext i1 %c to i32
  ret i32 %z
}

; CHECK-LABEL: dag @logic:
; CHECK-NOT: = select
; CHECK: = and {{t[0-9]+}}, {{t[0-9]+}}
; CHECK-NOT: = and
define i32 @logic(i32 %x, i32 %y) {
  %a = icmp eq i32 %x, 1
  %b = icmp eq i32 %y, 2
  %c = select i1 %a, i1 %b, i1 false
  %z = zext i1 %c to i32
  ret i32 %z
}

; CHECK-LABEL: dag @arithmetic:
; CHECK-NOT: = select
; CHECK: = add {{t[0-9]+}}, 7
define i32 @arithmetic(i32 %x, i32 %y) {
  %c = icmp eq i32 %x, %y
  %s = select i1 %c, i32 8, i32 7
  ret i32 %s
}

; CHECK-LABEL: dag @on_sign:
; CHECK: = sra {{t[0-9]+}}, 31
; CHECK: = and
define i32 @on_sign(i32 %x, i32 %y) {
  %c = icmp slt i32 %x, 0
  %s = select i1 %c, i32 %y, i32 0
  ret i32 %s
}

; CHECK-LABEL: dag @decided:
; CHECK: = br<bb1>
define i32 @decided(i32 %x) {
  br i1 true, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}
