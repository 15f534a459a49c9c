// A jump keeps the values of the function that it lands in, and those of that function's caller.
// RUN: dagwood-cc --target=ppc32 -O0 %s --run | FileCheck %s
// RUN: dagwood-cc --target=ppc32 -O2 %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O0 %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O2 %s --run | FileCheck %s
// CHECK: 21 3.5 91
// CHECK-NEXT: 35
#include <stdio.h>
#include <string.h>

void *buffer[5];
volatile int seven = 7;

__attribute__((noinline)) void jump(int depth) {
  int kept = seven;
  if (depth == 0)
    __builtin_longjmp(buffer, 1);
  jump(depth - 1);
  seven = kept;
}

__attribute__((noinline)) int land(int x) {
  int product = x * seven;
  if (__builtin_setjmp(buffer))
    return product;
  void *volatile block = __builtin_alloca(seven * 16);
  memset(block, 0xff, seven * 16);
  jump(3);
  return 0;
}

// The last call must not become a jump, which would free the frame.
__attribute__((noinline)) void landFromLastCall(int x) {
  int product = x * seven;
  if (__builtin_setjmp(buffer))
    printf("%d\n", product);
  else
    jump(3);
}

int main(void) {
  double half = seven / 2.0;
  int other = seven * 13, result = land(3);
  printf("%d %g %d\n", result, half, other);
  landFromLastCall(5);
}
