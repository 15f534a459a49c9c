// When the floating-point registers run out, floats take integer ones. A pair may be split between
// the last register and the stack.
// expect: works
#include <stdio.h>

#define FLOATS                                                                                     \
  double a, double b, double c, double d, double e, double f, double g, double h, float i,         \
      double j, int k
#define WORDS long a, long b, long c, long d, long e, long f, long g, __int128 split, long h
double their_floats(FLOATS), our_floats(FLOATS);
long their_words(WORDS), our_words(WORDS);

#ifdef PARTNER
double their_floats(FLOATS) { return i + our_floats(h, g, f, e, d, c, b, a, j, i, k + 1); }
long their_words(WORDS) { return (split >> 64) + our_words(g, f, e, d, c, b, a, split + 1, h); }
#else
double our_floats(FLOATS) { return a - h + i * 100 + j * 1000 + k; }
long our_words(WORDS) { return a - g + (long)(split >> 64) * 100 + (long)split * 1000 + h; }

int main(void) {
  printf("%.2f\n", their_floats(1, 2, 3, 4, 5, 6, 7, 8, 9.5f, 10.25, 11));
  printf("%ld\n", their_words(1, 2, 3, 4, 5, 6, 7, (__int128)8 << 64 | 9, 10));
  return 0;
}
#endif
