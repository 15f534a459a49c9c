// Each thread has its own copy of the variables of a library that is loaded while it runs. Linked
// into a program instead, the same code survives the linker's rewriting of each sequence.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: try() { cc="dagwood-cc -mllvm -verify-each --target=$1 $2 -Wl,-z,text -pthread"; \
// RUN:   $cc -DLIBRARY -fPIC -c %s -o library.o && $cc -shared library.o -o libcount.so && \
// RUN:   $cc -fPIE -pie -rdynamic %s --run -- %t/libcount.so | FileCheck %s && \
// RUN:   $cc -fPIE -pie -rdynamic %s library.o --run | FileCheck %s; }
// RUN: try ppc32 -O0 && try ppc32 -O2
// RUN: try x86 -O0 && try x86 -O2
// RUN: try x86-64 -O0 && try x86-64 -O2 # ch19
// CHECK: 1111 2111 3111 4111
// CHECK-NEXT: untouched: 111
#ifdef LIBRARY
extern _Thread_local int inProgram;
_Thread_local int exported = 1;
static _Thread_local int own[3] = {0, 0, 10};
_Thread_local int early __attribute__((tls_model("initial-exec"))) = 100;

int count(int step) {
  exported += step;
  own[2] += 2 * step;
  early += 3 * step;
  inProgram += 4 * step;
  return exported + own[2] + early + inProgram;
}
#else
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

enum { Threads = 4 };
_Thread_local int inProgram;
static int (*count)(int);
static pthread_barrier_t together;
static int totals[Threads];

static void *work(void *total) {
  for (int round = 0; round < 100; ++round) {
    pthread_barrier_wait(&together);
    *(int *)total = count((int *)total - totals + 1);
  }
  return inProgram == 400 * ((int *)total - totals + 1) ? 0 : total;
}

int main(int argc, char **argv) {
  pthread_t threads[Threads];
  pthread_barrier_init(&together, 0, Threads);
  for (int index = 0; index < Threads; ++index) {
    if (index == Threads - 1) // The others are running already.
      count = (int (*)(int))dlsym(dlopen(argc > 1 ? argv[1] : 0, RTLD_LAZY), "count");
    pthread_create(&threads[index], 0, work, &totals[index]);
  }
  for (int index = 0; index < Threads; ++index) {
    void *wrong;
    pthread_join(threads[index], &wrong);
    printf("%d ", wrong ? -1 : totals[index]);
  }
  printf("\nuntouched: %d\n", count(0));
}
#endif
