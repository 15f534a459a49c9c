; Each spelling of a half or an fp128 gives its bits, and only x86-64 has the types.
; RUN: dagwood-llc -march=x86-64 -stop-after=read %s -o - | FileCheck %s
; RUN: not dagwood-llc -march=x86 %s -o - 2>&1 | grep 'only x86-64 has it'
; CHECK: [half 0xH3C00, half 0xHC100, half 0xH7BFF, half 0xH0001, half 0xHFC00, half 0xH7E00]
@halves = global [6 x half] [half 0xH3C00, half -2.5, half 65504.0, half 5.960464e-08, half -inf, half +qnan]
; CHECK: fp128 0xL00000000000000003FFF000000000000, fp128 0xL999999999999999A3FFB999999999999,
; CHECK-SAME: fp128 0xL00000000000000007FFF000000000000]
@quads = global [3 x fp128] [fp128 0xL00000000000000003FFF000000000000, fp128 0.1, fp128 +inf]
