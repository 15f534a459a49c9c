; A failure to select names the IR line, the node and what made it, and the page is still written.
; RUN: rm -f %t.html %t.s
; RUN: not dagwood-llc -march=x86 %s -o %t.s -explore=%t.html 2>&1 | FileCheck %s
; RUN: test ! -e %t.s && grep -q 'can pop at most' %t.html

define x86_stdcallcc i32 @greedy(ptr byval([70000 x i8]) %p) {
  %first = load i32, ptr %p
  %less = sub i32 %first, 1
; CHECK: failure.ll:[[@LINE+3]]:{{[0-9]+}}: error: a function can pop at most
; CHECK-NEXT: the node: t{{[0-9]+}}: chain = return
; CHECK-NEXT: made by: the DAG builder
  ret i32 %less
}
