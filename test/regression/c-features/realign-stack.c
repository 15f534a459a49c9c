// A function that realigns the stack aligns its own variables, and the stack of its callees.
// RUN: dagwood-cc --target=x86 -O0 %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O2 %s --run | FileCheck %s
// CHECK: 0 0
#include <stdio.h>

__attribute__((noinline, weak)) int excess(void *address) { return (unsigned)address % 16; }

__attribute__((noinline, weak)) int calleeExcess(void) {
  _Alignas(16) char local = 0;
  return excess(&local);
}

__attribute__((force_align_arg_pointer)) void enteredBadly(void) {
  _Alignas(16) char local = 0;
  printf("%d %d\n", excess(&local), calleeExcess());
}

int main(void) { __asm__ volatile("pushl $0; calll enteredBadly; popl %%eax" ::: "eax", "ecx", "edx"); }
