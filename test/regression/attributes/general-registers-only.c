// Without SSE, copies and atomics use the general registers, and floating point is refused.
// RUN: for flag in -mgeneral-regs-only -mno-sse -mno-sse2 -mno-implicit-float; do \
// RUN:   dagwood-cc --target=x86 -O2 $flag -S %s -o %t.s && not grep xmm %t.s && dagwood-cc --target=x86 %t.s --run || exit 1; done
// RUN: dagwood-cc --target=x86-64 -O2 -mgeneral-regs-only -S %s -o %t.s && not grep xmm %t.s # ch19
// RUN: not dagwood-cc --target=x86 -O2 -mno-sse2 -DFLOAT -S %s -o %t.s 2>&1 | grep -e "'half' forbids it.*-mno-sse"
// RUN: not dagwood-cc --target=x86 -O2 -mno-x87 -DFLOAT -S %s -o %t.s 2>&1 | grep -e "'half' forbids it.*-mno-x87"
struct Block { long long words[3]; } from = {{1, 2, 0x300000004}}, to;
_Atomic long long shared;

__attribute__((noinline)) void move(long long *target, long long *source) { *target = *source; }

#ifdef FLOAT
double half(double x) { return x / 2; }
#endif

int main(void) {
  to = from;
  move(&to.words[0], &to.words[2]);
  shared = to.words[0];
  return shared != 0x300000004;
}
