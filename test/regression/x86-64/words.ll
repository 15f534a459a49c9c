; An immediate and a displacement have 32 bits, and writing 32 bits of a register clears the rest.
; RUN: dagwood-llc -march=x86-64 %s -o - | FileCheck %s
@table = internal global [8 x i64] zeroinitializer

; CHECK-LABEL: constants:
; CHECK-DAG: movq $-2, (%rdi)
; CHECK-DAG: movl $4294967295, %e
; CHECK-DAG: movabsq $4294967296, %r
define void @constants(ptr %a, ptr %b, ptr %c) {
  store i64 -2, ptr %a
  store i64 4294967295, ptr %b
  store i64 4294967296, ptr %c
  ret void
}

; CHECK-LABEL: far_field:
; CHECK: movl $2147483648, [[OFFSET:%e..]]
; CHECK: movq (%r{{..}},%r{{..}}), %rax
define i64 @far_field(ptr %p) {
  %field = getelementptr i8, ptr %p, i64 2147483648
  %value = load i64, ptr %field
  ret i64 %value
}

; CHECK-LABEL: indexed:
; CHECK: leaq table(%rip), [[TABLE:%r..]]
; CHECK-NEXT: movq ([[TABLE]],%rdi,8), %rax
define i64 @indexed(i64 %i) {
  %place = getelementptr i64, ptr @table, i64 %i
  %value = load i64, ptr %place
  ret i64 %value
}

; CHECK-LABEL: fresh_sum:
; CHECK: {{addl|leal}}
; CHECK-NOT: movl
; CHECK: retq
define i64 @fresh_sum(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %wide = zext i32 %sum to i64
  ret i64 %wide
}

; The caller may have left anything above an i32.
; CHECK-LABEL: argument:
; CHECK: movl %edi, %eax
define i64 @argument(i32 %a) {
  %wide = zext i32 %a to i64
  ret i64 %wide
}

; CHECK-LABEL: two_words:
; CHECK: addq
; CHECK: adcq
define i128 @two_words(i128 %a, i128 %b) {
  %sum = add i128 %a, %b
  ret i128 %sum
}

; An i128 takes two registers or none, and a later word takes the one that is left.
; CHECK-LABEL: gap:
; CHECK-DAG: %r9
; CHECK-DAG: 8(%rsp)
define i64 @gap(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i128 %pair, i64 %last) nounwind {
  %low = trunc i128 %pair to i64
  %sum = add i64 %low, %last
  ret i64 %sum
}

; CHECK-LABEL: counts_floats:
; CHECK: movl $2, %eax
; CHECK-NEXT: callq variadic@PLT
declare void @variadic(i32, ...)
define void @counts_floats(double %x) {
  call void (i32, ...) @variadic(i32 0, double %x, double %x)
  ret void
}
