; An unreachable block whose address is taken loses its code and keeps its label.
; RUN: dagwood-llc -march=ppc32 -stop-after=remove-unreachable %s -o - | FileCheck %s

; CHECK:      named:
; CHECK-NEXT:   unreachable
define ptr @f() {
  ret ptr blockaddress(@f, %named)
named:
  ret ptr null
}
