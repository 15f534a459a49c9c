// Each thread has its own copy of a variable, whichever module defines it.
// RUN: dagwood-cc --target=ppc32 -O2 -DDEFINE -c %s -o %t.o
// RUN: dagwood-cc --target=ppc32 -O2 %s %t.o --run | FileCheck %s
// RUN: dagwood-cc --target=ppc32 -O0 %s %t.o -static --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O2 -DDEFINE -c %s -o %t.o
// RUN: dagwood-cc --target=x86 -O2 %s %t.o --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O0 %s %t.o -static --run | FileCheck %s
// CHECK: 4 1 31
// CHECK-NEXT: 4 1 31
// CHECK-NEXT: 5 2 32
#ifdef DEFINE
_Thread_local int external[3] = {10, 20, 30};
#else
#include <pthread.h>
#include <stdio.h>

extern _Thread_local int external[3];
static _Thread_local int initialized = 3;
_Thread_local char large[100000];

static void *step(void *unused) {
  printf("%d %d %d\n", ++initialized, ++large[99999], ++external[2]);
  return unused;
}

int main(void) {
  pthread_t thread;
  step(0);
  pthread_create(&thread, 0, step, 0);
  pthread_join(thread, 0);
  step(0);
}
#endif
