; PowerPC converts to an integer through memory. If 16 bits are wanted, only those are loaded.
; Nothing uses that load's chain, so it dies as soon as its user does, while it is being replaced.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s
; RUN: dagwood-llc -march=ppc32 -disable-rule=narrow-truncated-load,masked-load %s -o - \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %run-ppc %s %S/Inputs/double-to-short.c
; RUN: %run-x86 %s %S/Inputs/double-to-short.c

; CHECK-LABEL: masked:
; CHECK: fctiwz
; CHECK-NEXT: stfd {{%f[0-9]+}}, [[#SLOT:]](%r1)
; CHECK-NEXT: lhz %r3, [[#SLOT+6]](%r1)
; CHECK-NOT: %r3
; CHECK: blr
; OFF-LABEL: masked:
; OFF: lwz
define zeroext i16 @masked(double %x) {
  %int = fptosi double %x to i32
  %r = trunc i32 %int to i16
  ret i16 %r
}

; CHECK-LABEL: stored:
; CHECK: fctiwz
; CHECK-NEXT: stfd {{%f[0-9]+}}, [[#SLOT:]](%r1)
; CHECK-NEXT: lhz [[HALF:%r[0-9]+]], [[#SLOT+6]](%r1)
; CHECK-NEXT: sth [[HALF]]
; OFF-LABEL: stored:
; OFF: lwz
define void @stored(double %x, ptr %out) {
  %int = fptosi double %x to i32
  %r = trunc i32 %int to i16
  store i16 %r, ptr %out
  ret void
}

; CHECK-LABEL: signed_half:
; CHECK: lha %r3
; CHECK-NOT: extsh
define signext i16 @signed_half(double %x) {
  %int = fptosi double %x to i32
  %r = trunc i32 %int to i16
  ret i16 %r
}
