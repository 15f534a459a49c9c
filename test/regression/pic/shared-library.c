// A library's symbols can be interposed unless it says otherwise, a function has one address in
// every image, and the loader never writes to code.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: try() { expected=$1 target=$2 flags=$3 program=$4; \
// RUN:   cc="dagwood-cc -mllvm -verify-each --target=$target -Wl,-z,text"; \
// RUN:   $cc $flags -DLIBRARY -shared %s -o libone.so && \
// RUN:   $cc $flags -DOTHER_LIBRARY -shared %s -L. -lone -o libtwo.so && \
// RUN:   $cc -O2 $program %s -L. -lone -ltwo -Wl,-rpath,%t --run | \
// RUN:     FileCheck %s --check-prefixes=CHECK,$expected; }
// RUN: each() { try OPEN $1 '-O0 -fPIC' '-fPIE -pie' && \
// RUN:   try OPEN $1 '-O2 -fpic -fsemantic-interposition' '-fno-pic -no-pie'; }
// RUN: closed() { try CLOSED $1 '-O0 -fPIC -fno-semantic-interposition' '-fno-pic -no-pie'; }
// RUN: each ppc32
// RUN: each x86 && closed x86
// RUN: each x86-64 && closed x86-64 # ch19
// OPEN: function 2
// CLOSED: function 1
// CHECK: protected 10, hidden 100
// CHECK: variable 7
// CHECK: one address: 1 1 1
// CHECK: absent: 1
// CHECK: two 2.5 three
#include <stdio.h>

int replaced(void), shared(void);
extern int counter;
typedef int (*Function)(void);

#if defined LIBRARY
int counter = 5;
int replaced(void) { return 1; }
int shared(void) { return 0; }
__attribute__((visibility("protected"), noinline)) int guarded(void) { return 10; }
__attribute__((visibility("hidden"), noinline)) int secret(void) { return 100; }
extern int nowhere(void) __attribute__((weak));
const Function table[] = {shared, replaced};

void report(void) {
  printf("function %d\n", replaced());
  printf("protected %d, hidden %d\n", guarded(), secret());
  ++counter;
}
Function sharedInOne(void) { return shared; }
int isAbsent(void) { return nowhere == 0; }
const char *nameOf(int number) {
  switch (number) {
  case 0: return "zero";
  case 1: return "one";
  case 2: return "two";
  case 3: return "three";
  default: return "many";
  }
}
#elif defined OTHER_LIBRARY
Function sharedInTwo(void) { return shared; }
double scale(int way, double x) {
  switch (way) {
  case 0: return x * 1.25;
  case 1: return -x;
  case 2: return x + counter;
  case 3: return shared();
  case 4: return x / 3;
  default: return 0;
  }
}
#else
void report(void);
Function sharedInOne(void), sharedInTwo(void);
int isAbsent(void);
const char *nameOf(int);
double scale(int, double);
extern const Function table[2];

int replaced(void) { return 2; }
int guarded(void) { return 20; }
int secret(void) { return 200; }

int main(void) {
  ++counter;
  report();
  printf("variable %d\n", counter);
  printf("one address: %d %d %d\n", sharedInOne() == shared, sharedInTwo() == shared,
         table[0] == shared);
  printf("absent: %d\n", isAbsent());
  printf("%s %g %s\n", nameOf(2), scale(0, 2), nameOf(3));
}
#endif
