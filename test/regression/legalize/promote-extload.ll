; An extending load to a type that is itself too narrow extends all the way. The combiner makes
; such loads. On X86 an i16 is legal, so there it takes an i24. PowerPC has no load that
; sign-extends a byte, so a further step splits that one.
; RUN: dagwood-llc -march=ppc32 -stop-after=combine1 %s -o - | FileCheck %s --check-prefix=BEFORE
; RUN: dagwood-llc -march=ppc32 -stop-after=legalize %s -o - | FileCheck %s
; RUN: dagwood-llc -march=x86 -stop-after=legalize %s -o - | FileCheck %s --check-prefix=X86
; RUN: not dagwood-llc -march=ppc32 -disable-rule=promote-extload %s -o - 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REQUIRED
; RUN: %run-ppc %s %S/Inputs/promote-extload.c
; RUN: %run-x86 %s %S/Inputs/promote-extload.c
; REQUIRED: promote-extload{{.*}}cannot be

; CHECK-LABEL: @sign:
; CHECK: i32, chain = load<anyext i8>
; CHECK: sign_extend_inreg<i8>
; BEFORE-LABEL: @sign:
; BEFORE: i16, chain = load<sext i8>
define i32 @sign(ptr %p) {
  %v = load i8, ptr %p
  store i8 0, ptr %p
  %wide = sext i8 %v to i16
  %next = add i16 %wide, 1
  %r = zext i16 %next to i32
  ret i32 %r
}

; CHECK-LABEL: @zero:
; CHECK: i32, chain = load<zext i8>
; BEFORE-LABEL: @zero:
; BEFORE: i16, chain = load<zext i8>
define i32 @zero(ptr %p) {
  %v = load i8, ptr %p
  store i8 0, ptr %p
  %wide = zext i8 %v to i16
  %next = add i16 %wide, 1
  %r = zext i16 %next to i32
  ret i32 %r
}

; CHECK-LABEL: @three_bytes:
; CHECK: i32, chain = load<anyext i8>
; CHECK: sign_extend_inreg<i8>
; BEFORE-LABEL: @three_bytes:
; BEFORE: i24, chain = load<sext i8>
; X86-LABEL: @three_bytes:
; X86: i32, chain = load<sext i8>
define i32 @three_bytes(ptr %p) {
  %v = load i8, ptr %p
  store i8 0, ptr %p
  %wide = sext i8 %v to i24
  %next = add i24 %wide, 1
  %r = zext i24 %next to i32
  ret i32 %r
}
