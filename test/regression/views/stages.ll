; Each flag draws the DAG as its stage receives it.
; RUN: rm -rf %t && mkdir %t && cd %t
; RUN: dagwood-llc -march=ppc32 %s -o out.s -view-legalize-dags -view-dag-combine2-dags -view-isel-dags -view-sched-dags -view-machine-cfg
; RUN: FileCheck %s --check-prefix=WIDE < f-entry-legalize.dot
; RUN: FileCheck %s --check-prefix=HALVES < f-entry-combine2.dot
; RUN: FileCheck %s --check-prefix=HALVES < f-entry-select.dot
; RUN: FileCheck %s --check-prefix=MACHINE < f-entry-schedule.dot
; RUN: dot -Tsvg f-cfg.dot | FileCheck %s --check-prefix=MACHINE
; WIDE: <b>add</b>{{.*}}i64
; HALVES-NOT: i64
; HALVES: <b>addcarry</b>
; MACHINE: adde
define i64 @f(i64 %x, i64 %y) {
entry:
  %sum = add i64 %x, %y
  ret i64 %sum
}
