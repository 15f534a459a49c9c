// The unwinder gets through each kind of frame: small, large, with a frame pointer, and after an
// early return or a callee that pops.
// RUN: dagwood-cc --target=ppc32 -O2 -g %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O2 -g %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O0 -g %s --run | FileCheck %s
// CHECK: walk variable large early main
#include <stdio.h>
#include <unwind.h>

#define OPAQUE __attribute__((noinline, disable_tail_calls))

typedef struct {
  int words[4];
} Result;

int walk(volatile char *);
Result variable(int);
int large(int), early(int), main(void);

static _Unwind_Reason_Code show(struct _Unwind_Context *context, void *unused) {
  void *start = (void *)_Unwind_GetRegionStart(context);
  printf(start == walk       ? "walk "
         : start == variable ? "variable "
         : start == large    ? "large "
         : start == early    ? "early "
         : start == main     ? "main\n"
                             : "");
  return _URC_NO_REASON;
}

OPAQUE int walk(volatile char *bytes) { return _Unwind_Backtrace(show, 0) + *bytes; }

OPAQUE Result variable(int size) {
  volatile char bytes[size];
  bytes[0] = 0;
  return (Result){{walk(bytes) + size}};
}

OPAQUE int large(int size) {
  volatile char bytes[70000];
  bytes[size] = 1;
  return variable(size).words[0] + bytes[size];
}

OPAQUE int early(int size) {
  if (size == 1)
    return puts("");
  return large(size) + size;
}

int main(void) {
  volatile int size = 100;
  early(size);
}
