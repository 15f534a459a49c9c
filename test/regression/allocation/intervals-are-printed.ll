; The dump after the scan shows each interval with its register.
; RUN: dagwood-llc -march=ppc32 -O0 -stop-after=linear-scan %s -o - | FileCheck %s

; CHECK: bb0: ; loop depth 0, frequency 1
; CHECK: %v{{[0-9]+}}: [{{[0-9]+}},{{[0-9]+}}) cost 2 in %r3
define i32 @same(i32 %x) {
  ret i32 %x
}
