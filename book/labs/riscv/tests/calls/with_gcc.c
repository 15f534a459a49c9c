// Calls to and from gcc's code, with more arguments than there are registers. gcc takes it for
// granted that an int arrives sign-extended, even an unsigned one.
// expect: works
#include <stdio.h>

long theirs(long a, int b, unsigned c, char d, short e, long f, long g, long h, int i, long j);
unsigned ours(long a, long b, long c, long d, long e, long f, long g, long h, int i, long j);

#ifdef PARTNER
long theirs(long a, int b, unsigned c, char d, short e, long f, long g, long h, int i, long j) {
  return a + b + (c == 0x80000001u) + d * e + (int)ours(j, i, h, g, f, e, d, c, b, a);
}
#else
unsigned ours(long a, long b, long c, long d, long e, long f, long g, long h, int i, long j) {
  return (a - b + c - d + e - f + g) * 0x7654321 + h + i * j;
}

int main(void) {
  for (volatile long x = 0x180000001; x < 0x180000005; ++x)
    printf("%ld\n", theirs(x, x, x, x, -x, 6, 7, 8, -x, 10));
  return 0;
}
#endif
