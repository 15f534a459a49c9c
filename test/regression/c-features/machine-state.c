// RUN: dagwood-cc --target=ppc32 -O0 %s -lm --run | FileCheck %s --check-prefixes=CHECK,PPC
// RUN: dagwood-cc --target=ppc32 -O2 %s -lm --run | FileCheck %s --check-prefixes=CHECK,PPC
// RUN: dagwood-cc --target=x86 -O0 %s -lm --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O2 %s -lm --run | FileCheck %s
#include <fenv.h>
#include <stdio.h>
#define OPAQUE __attribute__((noinline, weak))

OPAQUE char *returnAddress(void) { return __builtin_return_address(0); }
OPAQUE char *frameAddress(void) { return __builtin_frame_address(0); }
OPAQUE int roundingMode(void) { return __builtin_flt_rounds(); }
OPAQUE int isBelow(char *frame) { return (char *)__builtin_frame_address(0) < frame; }
OPAQUE int calleeIsBelow(void) { return isBelow(__builtin_frame_address(0)); }
#ifdef __powerpc__
OPAQUE char *callersFrame(void) { return __builtin_frame_address(1); }
OPAQUE char *callersReturn(void) { return __builtin_return_address(1); }
// As a jump, this call would leave no frame to be counted.
OPAQUE char *framePassedOn(void) { return callersFrame(); }
#endif

int main(void) {
  // CHECK: called from main: 1
  printf("called from main: %d\n", (unsigned)(returnAddress() - (char *)main) < 100);
  // CHECK-NEXT: stack grows down: 1
  char *own = __builtin_frame_address(0);
  printf("stack grows down: %d\n", frameAddress() < own && frameAddress() > own - 200);
  // CHECK-NEXT: a last call has its own frame: 1
  printf("a last call has its own frame: %d\n", calleeIsBelow());

  // CHECK-NEXT: 0123
  int modes[] = {FE_TOWARDZERO, FE_TONEAREST, FE_UPWARD, FE_DOWNWARD};
  for (int index = 0; index < 4; index++)
    fesetround(modes[index]), printf("%d", roundingMode());
  __builtin___clear_cache(own, own + 4);
#ifdef __powerpc__
  // PPC-NEXT: one level up: 1 1
  printf("\none level up: %d %d\n", callersFrame() == own,
         callersReturn() == __builtin_return_address(0));
  // PPC-NEXT: a frame between: 1
  printf("a frame between: %d\n", framePassedOn() < own);
#endif
}
