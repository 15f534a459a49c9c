; Two firings of one shape are one query, which Z3 can read from the folder as it stands.
; RUN: rm -rf %t && dagwood-llc -march=ppc32 -check-rules -check-queries=%t %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=FIRST
; RUN: z3 %t/*.smt2 | grep -x unsat
; FIRST: 1 queries went to Z3, and 1 had been answered before

; The next run asks nothing, unless the file has been changed.
; RUN: dagwood-llc -march=ppc32 -check-rules -check-queries=%t %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=AGAIN
; RUN: sed -i '$d' %t/*.smt2
; RUN: dagwood-llc -march=ppc32 -check-rules -check-queries=%t %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=FIRST
; AGAIN: 0 queries went to Z3, and 2 had been answered before

; RUN: not dagwood-llc -march=ppc32 -check-rules -check-queries=%s/below %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=FOLDER
; FOLDER: error: cannot keep queries in '{{.*}}/below': Not a directory

; Only -check-rules needs Z3.
; RUN: llc=$(which "dagwood-llc") && PATH=%t $llc -march=ppc32 %s -o /dev/null
; RUN: not env PATH=%t $llc -march=ppc32 -check-rules %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=MISSING
; MISSING: error: cannot find 'z3' on the PATH; install the Debian package z3

define i32 @first(i32 %x) {
  %r = sub i32 %x, 5
  ret i32 %r
}

define i32 @second(i32 %x, i32 %y) {
  %both = xor i32 %x, %y
  %r = sub i32 %both, 5
  ret i32 %r
}
