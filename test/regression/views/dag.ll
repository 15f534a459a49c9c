; A picture tells values, chains and glue apart, and names from the input stay text.
; RUN: rm -rf %t && mkdir %t && cd %t
; RUN: dagwood-llc -march=ppc32 -view-dag-combine1-dags -filter-view-dags=copy %s -o out 2>&1 | FileCheck %s --check-prefix=NAMES
; RUN: FileCheck %s < copy-entry-combine1.dot
; RUN: dot -Tsvg copy-entry-combine1.dot -o copy.svg
; NAMES: wrote copy-entry-combine1.dot
; NAMES-NOT: wrote

; CHECK-DAG: [[LOAD:t[0-9]+]] [label={{.*}}<b>load&#60;i32&#62;</b>
; CHECK-DAG: [[LOAD]]:o0:s -> {{.*}} [color="#222222"]
; CHECK-DAG: [[LOAD]]:o1:s -> {{.*}} style=dashed]
; CHECK-DAG: :o1:s -> {{.*}} penwidth=3]
define i32 @copy(ptr %from, ptr %to) {
entry:
  %value = load i32, ptr %from
  store i32 %value, ptr %to
  ret i32 %value
}

; RUN: dagwood-llc -march=ppc32 -view-dag-combine1-dags '-filter-view-dags=../<b>&:two' %s -o out
; RUN: dot -Tsvg %%2E.%%2F%%3Cb%%3E%%26-two-combine1.dot | FileCheck %s --check-prefix=TEXT
; TEXT: @../{{&lt;|&#60;}}b{{&gt;|&#62;}}&amp;:two before combine1
define void @"../<b>&"() {
one:
  br label %two
two:
  ret void
}
