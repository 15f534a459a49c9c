; The flags that list, count, trace, disable and limit rules.
; DEFINE: %{combine} = dagwood-llc -march=ppc32 -stop-after=combine1 %s

; REQUIRES: clang-19
; RUN: dagwood-llc -list-rules | FileCheck %s --check-prefix=LIST
; LIST: sub-constant combine1 r23693 (sub x, c) -> (add x, -c)
; LIST: promote-extload legalize required

; RUN: %{combine} -stats 2>&1 | FileCheck %s --check-prefix=STATS
; STATS: 1 reassociate
; STATS: 1 sub-constant
; STATS: 2 optional-firings

; RUN: %{combine} -trace-rules 2>&1 | FileCheck %s --check-prefix=TRACE
; TRACE:      #1 sub-constant in @f:entry
; TRACE-NEXT:   before: [[OLD:t[0-9]+]]: i32 = sub [[X:t[0-9]+]], 3
; TRACE-NEXT:   after:  [[NEW:t[0-9]+]]: i32 = add [[X]], -3
; TRACE-NEXT:   so:     [[OLD]] -> [[NEW]]
; TRACE-NEXT: #2 reassociate in @f:entry

; RUN: %{combine} -rule-limit=0 | FileCheck %s --check-prefix=NONE
; RUN: %{combine} -O0 | FileCheck %s --check-prefix=NONE
; RUN: %{combine} -disable-rule=identity,sub-constant | FileCheck %s --check-prefix=NONE
; RUN: %{combine} -as-of=r23692 | FileCheck %s --check-prefix=NONE
; NONE: = sub {{t[0-9]+}}, 3

; RUN: %{combine} -rule-limit=1 | FileCheck %s --check-prefix=ONE
; ONE: = add {{t[0-9]+}}, -3

; RUN: %{combine} -as-of=r23693 | FileCheck %s --check-prefix=BOTH
; BOTH: = add {{t[0-9]+}}, 7

; RUN: not %{combine} -disable-rule=expand-libcall 2>&1 | FileCheck %s --check-prefix=NEEDED
; NEEDED: the rule 'expand-libcall' cannot be disabled: 'legalize' needs it to make legal code

; RUN: not %{combine} -disable-rule=sub-konstant 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: there is no rule 'sub-konstant'

define i32 @f(i32 %x) {
entry:
  %a = sub i32 %x, 3
  %b = add i32 %a, 10
  ret i32 %b
}
