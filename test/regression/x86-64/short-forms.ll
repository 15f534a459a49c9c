; What needs only 32 bits does without a prefix, and a constant in an index becomes an offset.
; RUN: dagwood-llc -march=x86-64 %s -o - | FileCheck %s

; CHECK-LABEL: used_twice:
; CHECK: movl %e{{..}}, %e
; CHECK-NEXT: shrl
define i32 @used_twice(ptr %p) {
  %x = load i32, ptr %p
  %high = lshr i32 %x, 16
  %r = xor i32 %high, %x
  ret i32 %r
}

; CHECK-LABEL: field:
; CHECK: andl $4080, %e
define i64 @field(i64 %x) {
  %r = and i64 %x, 4080
  ret i64 %r
}

; CHECK-LABEL: rounded_down:
; CHECK: andq $-16, %r
define i64 @rounded_down(i64 %x) {
  %r = and i64 %x, -16
  ret i64 %r
}

; CHECK-LABEL: next_element:
; CHECK: movslq %esi, [[INDEX:%r..]]
; CHECK-NEXT: movl 4(%rdi,[[INDEX]],4), %eax
define i32 @next_element(ptr %a, i32 %i) {
  %next = add nsw i32 %i, 1
  %wide = sext i32 %next to i64
  %at = getelementptr i32, ptr %a, i64 %wide
  %r = load i32, ptr %at
  ret i32 %r
}

; CHECK-LABEL: next_element_wrapping:
; CHECK: movl (%rdi,{{%r..}},4), %eax
define i32 @next_element_wrapping(ptr %a, i32 %i) {
  %next = add i32 %i, 1
  %wide = sext i32 %next to i64
  %at = getelementptr i32, ptr %a, i64 %wide
  %r = load i32, ptr %at
  ret i32 %r
}
