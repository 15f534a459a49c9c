// Integers of 128 bits, and the library's help with long double.
// expect: works
#include <stdio.h>

volatile long seed = 0x1234567887654321;

int main(void) {
  unsigned __int128 state = seed;
  for (int i = 0; i < 5; ++i) {
    state = state * (state >> 7 | 5) + ((unsigned __int128)seed << i * 13);
    int low = state;
    printf("%016lx %lu %.1Lf %.1Lf\n", (long)(state >> 64), (long)(state % 1000003),
           (long double)low, (long double)(unsigned)low);
  }
  return 0;
}
