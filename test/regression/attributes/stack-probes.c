// A frame of any kind that is larger than a page cannot step over the guard page below the stack.
// RUN: for kind in FIXED HUGE VARIABLE; do \
// RUN:   %each-build 139 -fstack-clash-protection -D$kind -DROOM=2 %s --run || exit 1; \
// RUN:   %each-build 0 -fstack-clash-protection -D$kind -DROOM=40 %s --run || exit 1; done
// RUN: dagwood-cc -O2 -fstack-clash-protection -DFIXED -DROOM=40 -mstack-probe-size=1024 %s --run
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>
#include <unwind.h>

enum { Page = 4096, Pages = 64 };
volatile int pages = 7;

static _Unwind_Reason_Code count(struct _Unwind_Context *context, void *total) {
  ++*(int *)total;
  return _URC_NO_REASON;
}

// The arguments arrive in registers on either target, and the probes must leave them alone.
__attribute__((noinline)) static int deep(int a, int b, int c) {
#if defined FIXED
  char big[5 * Page + 100];
#elif defined HUGE
  char big[20 * Page];
#else
  char big[pages * Page];
#endif
  __asm__ volatile("" : : "r"(big) : "memory");
  if (ROOM < 10)
    _exit(1);
  int frames = 0;
  _Unwind_Backtrace(count, &frames);
  return a + 2 * b + 3 * c + (frames < 2);
}

static void start(void) { _exit(deep(pages, pages + 1, pages + 2) != 50); }

int main(void) {
  char *area = mmap(0, Pages * Page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  char *bottom = area + (Pages - ROOM) * Page;
  mprotect(bottom - Page, Page, PROT_NONE);
  static ucontext_t context;
  getcontext(&context);
  context.uc_stack = (stack_t){.ss_sp = bottom, .ss_size = ROOM * Page};
  makecontext(&context, start, 0);
  setcontext(&context);
}
