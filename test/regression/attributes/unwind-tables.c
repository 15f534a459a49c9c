// A function that may be unwound through has a table, though nothing asks for one.
// RUN: %each-build 0 -fexceptions -fno-asynchronous-unwind-tables %s --run
// RUN: %each-build 0 -fexceptions -fno-asynchronous-unwind-tables -fno-omit-frame-pointer %s --run
// RUN: dagwood-cc -fno-asynchronous-unwind-tables -S %s -o - | not grep cfi_startproc
#include <unwind.h>

volatile int size = 24;

static _Unwind_Reason_Code count(struct _Unwind_Context *context, void *total) {
  ++*(int *)total;
  return _URC_NO_REASON;
}

__attribute__((noinline)) int depth(int more) {
  int total = 0;
  char moved[size];
  __asm__("" : : "r"(moved));
  if (more)
    return depth(more - 1) + size - 24;
  _Unwind_Backtrace(count, &total);
  return total;
}

int main(void) { return depth(5) - depth(0) != 5; }
