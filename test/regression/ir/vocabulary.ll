; Each attribute, target feature and module flag is kept, dropped as a hint, refused, or warned of.
; RUN: split-file %s %t && cd %t
; RUN: read() { dagwood-llc -march=ppc32 -stop-after=read "$@" 2>&1; }

; RUN: read hints.ll | FileCheck %s --check-prefix=HINTS --implicit-check-not=warning
; HINTS: define i32 @f(ptr %p) optsize "target-features"="+altivec,-vsx,-spe" {
; HINTS: !"NumRegisterParameters", i32 0}

; RUN: read unknown.ll | FileCheck %s --check-prefix=UNKNOWN --implicit-check-not=warning:
; UNKNOWN: unknown.ll:1:20: warning: the attribute 'sticky' is unknown, and has no effect [-Wunknown-attributes]
; UNKNOWN: warning: the attribute 'sparkle' is unknown
; UNKNOWN: warning: the attribute 'be-careful' is unknown
; UNKNOWN: warning: the target feature '+teleport' is unknown
; UNKNOWN: warning: the module flag 'Gravity' is unknown
; UNKNOWN: define void @f
; RUN: read unknown.ll -Wno-unknown-attributes | not grep warning
; RUN: (read unknown.ll -Werror; test $? = 1) | grep 'error: the attribute .sticky.'
; RUN: read unknown.ll -Werror -Wno-error=unknown-attributes | grep 'warning: the attribute .sticky.'

; RUN: refused() { sed "s/WORDS/$1/" template.ll | (read; test $? = 1) | grep -e "$2"; }
; RUN: refused '"zero-call-used-regs"="all"' 'without -fzero-call-used-regs'
; RUN: refused '"patchable-function-entry"="2"' 'without -fpatchable-function-entry'
; RUN: refused speculative_load_hardening 'without -mspeculative-load-hardening'
; RUN: refused '"target-features"="+isel,+spe"' 'without -mspe'
; RUN: refused 'partition "other"' 'without -fsymbol-partition'
; RUN: refused '!kcfi_type !{i32 1}' 'without -fsanitize=kcfi'
; RUN: (read flag.ll; test $? = 1) | grep 'flag.ll:2:.*without -mfunction-return'

; A triple of unknowns is no triple, and a name that merely begins like a target's is no target.
; RUN: read no-triple.ll | grep 'define void @f'
; RUN: not dagwood-llc -march=ppc32-bogus no-triple.ll 2>&1 | grep "no target 'ppc32-bogus'"
; RUN: not dagwood-llc -march=x86-16 no-triple.ll 2>&1 | grep "no target 'x86-16'"
; RUN: dagwood-llc -mtriple=powerpc-acme-linux-gnu -stop-after=read no-triple.ll | grep @f

;--- hints.ll
define noundef range(i32 0, 9) i32 @f(ptr readonly captures(none) %p) #0 {
  ret i32 0
}
attributes #0 = { optsize mustprogress memory(argmem: read) "no-builtin-memcpy" "tune-cpu"="generic"
                  "zero-call-used-regs"="skip" "use-soft-float"="false"
                  "target-features"="+altivec,-vsx,-spe" }
!llvm.module.flags = !{!0, !1, !2}
!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 1, !"NumRegisterParameters", i32 0}
!2 = !{i32 5, !"CG Profile", !{}}

;--- unknown.ll
define void @f(ptr sticky %p, ptr sticky %q) sparkle #0 {
  ret void
}
attributes #0 = { "be-careful"="yes" "target-features"="+isel,+teleport" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"Gravity", i32 10}

;--- template.ll
define void @f() WORDS {
  ret void
}

;--- flag.ll
!llvm.module.flags = !{!0}
!0 = !{i32 4, !"function_return_thunk_extern", i32 1}

;--- no-triple.ll
target triple = "unknown-unknown-unknown"
target datalayout = ""
define void @f() {
  ret void
}
