// More values cross a call than there are saved registers.
// expect: works
#include <stdio.h>

#define EACH(DO)                                                                                   \
  DO(0)                                                                                            \
  DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(11) DO(12) DO(13) DO(14) DO(15)  \
      DO(16) DO(17)
#define MAKE(n)                                                                                    \
  int narrow##n = seed * (n + 3);                                                                  \
  long wide##n = seed * (1L << n);
#define MIX(n) sum = sum * 31 + narrow##n + (wide##n ^ round);

volatile long seed = -987654321;

int main(void) {
  EACH(MAKE)
  unsigned long sum = 0;
  for (int round = 0; round < seed % 4 + 5; ++round) {
    printf("%lu\n", sum);
    EACH(MIX)
  }
  return 0;
}
