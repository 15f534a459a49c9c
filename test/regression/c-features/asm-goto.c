// `asm goto` reaches each of its labels with its outputs, and a flag can be an output.
// RUN: %each-build 0 %s --run
#ifdef __powerpc__
#define COMPARE(a, b, less, more) "cmpw " a ", " b "\n\tblt " less "\n\tbgt " more
#define COPY(to, from) "mr " to ", " from "\n\t"
#else
#define COMPARE(a, b, less, more) "cmpl " b ", " a "\n\tjl " less "\n\tjg " more
#define COPY(to, from) "movl " from ", " to "\n\t"
#endif

__attribute__((noinline)) int order(int a, int b) {
  asm goto(COMPARE("%0", "%1", "%l[less]", "%l[more]") : : "r"(a), "r"(b) : "cc" : less, more);
  return 0;
less:
  return -1;
more:
  return 1;
}

__attribute__((noinline)) int countUp(int from, int to) {
  int copy, trips = 0;
again:
  ++trips;
  ++from;
  asm goto(COPY("%0", "%1") COMPARE("%1", "%2", "%l[again]", "%l[again]")
           : "=&r"(copy) : "r"(from), "r"(to) : "cc" : again);
  return 100 * trips + copy;
}

int main(void) {
  if (order(1, 2) != -1 || order(2, 2) != 0 || order(3, 2) != 1)
    return 1;
  if (countUp(2, 7) != 507)
    return 2;
#ifndef __powerpc__
  volatile unsigned large = 0xFFFFFFFF;
  for (unsigned step = 0; step < 3; ++step) {
    unsigned sum = large;
    char carried;
    long isNonZero;
    asm("addl %3, %0" : "+r"(sum), "=@ccc"(carried), "=@ccnz"(isNonZero) : "r"(step));
    if (sum != step - 1 || carried != (step > 0) || isNonZero != (step != 1))
      return 3;
  }
#endif
}
