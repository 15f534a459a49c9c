// Each place where an indirect jump or call may land is marked, and the object says so.
// RUN: dagwood-cc --target=x86 -O2 -fcf-protection -S %s -o - | FileCheck %s
// RUN: dagwood-cc --target=x86 -O2 -fcf-protection %s --run
// RUN: dagwood-cc --target=x86 -O2 -fcf-protection -c %s -o %t.o && readelf -n %t.o | grep 'feature: IBT, SHSTK'
// RUN: dagwood-cc --target=x86 -O2 -fcf-protection=return -c %s -o %t.o -w && readelf -n %t.o | grep 'feature: SHSTK'
// RUN: objdump -d %t.o | not grep endbr
// RUN: dagwood-cc --target=x86-64 -O2 -fcf-protection %s --run # ch19
// RUN: dagwood-cc --target=x86-64 -O2 -fcf-protection -c %s -o %t.o # ch19
// RUN: readelf -n %t.o | grep 'feature: IBT, SHSTK' && objdump -d %t.o | grep endbr64 # ch19
#include <setjmp.h>

volatile int seen;

// CHECK-LABEL: unmarked:
// CHECK-NOT: endbr32
// CHECK: retl
__attribute__((nocf_check, noinline)) void unmarked(void) { ++seen; }
void (*volatile __attribute__((nocf_check)) unchecked)(void) = unmarked;

// CHECK-LABEL: choose:
// CHECK-NEXT: .cfi_startproc
// CHECK-NEXT: endbr32
// CHECK: notrack
// CHECK-NEXT: jmpl *.LJTI
__attribute__((noinline)) void choose(int x) {
  switch (x) {
  case 0: seen += 3; break;
  case 1: seen *= 5; break;
  case 2: seen ^= 7; break;
  case 3: seen -= 9; break;
  case 4: seen >>= 1; break;
  }
}

// CHECK-LABEL: main:
// CHECK: calll _setjmp
// CHECK-NEXT: endbr32
// CHECK: notrack
// CHECK-NEXT: calll *
// CHECK: jmpl *
// CHECK: endbr32
int main(void) {
  static jmp_buf buffer;
  static void *volatile places[] = {&&right, &&wrong};
  if (setjmp(buffer))
    return 2;
  unchecked();
  choose(seen);
  goto *places[seen != 5];
right:
  return 0;
wrong:
  return seen + 1;
}
