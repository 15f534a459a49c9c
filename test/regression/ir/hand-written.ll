; No header, any order of blocks, names left out, and names that need quotes.
; RUN: dagwood-llc -march=ppc32 -stop-after=read %s -o - | FileCheck %s

%int = type i32

; CHECK:      define i32 @"caf\C3\A9"(i32 %0, i32 %$x.y-z) nounwind {
; CHECK-NEXT: 1:
; CHECK-NEXT:   %2 = add i32 %0, 1
; CHECK:      last:
; CHECK-NEXT:   ret i32 %"a b"
; CHECK:      "the middle":
; CHECK-NEXT:   %"a b" = mul i32 %2, %$x.y-z
define %int @"café"(i32, %int %$x.y-z) nounwind
{ add i32 %0, 1
  br label %"the middle"
"last": ret i32 %"a\20b"
"the middle":
  %"a b" = mul i32 %2, %"$x.y-z" br label %last }
