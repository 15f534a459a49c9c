// stb: variadic calls, a large switch, and 64-bit division.
#include "workload.h"
#define STB_SPRINTF_IMPLEMENTATION
#pragma STDC FP_CONTRACT OFF
#include <stb/stb_sprintf.h>

static unsigned work(void) {
  unsigned sum = 0;
  for (int line = 0; line < 25000; line++) {
    char text[200];
    unsigned x = nextRandom();
    int length = stbsp_sprintf(text, "%d %-10s %08x %'lld %.3f %e", x - 9000000, "label" + x % 5, x,
                               (long long)x * x, x / 64.0, x * 1e5);
    while (length > 0)
      sum = sum * 33 + text[--length];
  }
  return sum;
}
