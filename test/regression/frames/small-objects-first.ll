; The word stays within reach of a displacement, and the end of the array is reached through r0.
; RUN: dagwood-llc -march=ppc32 -O0 %s -o - | FileCheck %s
; RUN: %run-ppc %s; test $? = 42

; CHECK: stwux %r1, %r1, %r0
; CHECK: stw {{%.*}}, 8(%r1)
; CHECK: stwx {{%.*}}, %r1, %r0
; CHECK: lwz %r11, 0(%r1)
define i32 @main() {
  %array = alloca [50000 x i32]
  %word = alloca i32
  %last = getelementptr i32, ptr %array, i32 49999
  store volatile i32 40, ptr %word
  store volatile i32 2, ptr %last
  %a = load volatile i32, ptr %word
  %b = load volatile i32, ptr %last
  %sum = add i32 %a, %b
  ret i32 %sum
}
