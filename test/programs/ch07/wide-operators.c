// 64-bit arithmetic: carries between the halves, and shifts that cross them.
#include "../operators.h"
#include "../wide.h"

long long samples[] = {0, 1, 3, 31, 32, 33, 63, 0x7fffffff, 0x80000000, 0xffffffff, 0x100000000,
                       0x1ffffffff, 0x123456789abcdef0, 0x7fffffffffffffff, -0x7fffffffffffffff - 1,
                       -0x100000000, -0x80000000LL, -10, -1};

#define CONSTANT(k, shift)                                                                         \
  for (int index = 0; index < COUNT(samples); index++) {                                           \
    long long s = samples[index];                                                                  \
    unsigned long long u = s;                                                                      \
    noteWide(u + k), noteWide(k - u), noteWide(u * k), noteWide(u & k), noteWide(u | k);           \
    noteWide(u / k), noteWide(u % k), noteWide(s / k), noteWide(s % k);                            \
    noteWide(u << shift), noteWide(u >> shift), noteWide(s >> shift);                              \
    note(s < k), note(u > k), note(s == k);                                                        \
  }                                                                                                \
  report(#k);

OPAQUE long long signedProduct(int a, int b) { return (long long)a * b; }
OPAQUE unsigned long long unsignedProduct(unsigned a, unsigned b) { return 1ULL * a * b; }
OPAQUE long long loads(signed char *a, unsigned short *b, int *c) { return 1LL * *a * *b + *c; }

int main(void) {
  OPERATORS(long long, unsigned long long, 64, noteWide, samples)
  OPERATORS(unsigned long long, unsigned long long, 64, noteWide, samples)
  CONSTANT(1, 1) CONSTANT(10, 31) CONSTANT(-8, 32) CONSTANT(0xffffffffLL, 33)
  CONSTANT(0x100000000, 63) CONSTANT(0x8000ffff8000, 16)
  for (int turn = 0; turn < 100; turn++) {
    int a = nextRandom(), b = nextRandom();
    signed char byte = a;
    unsigned short half = b;
    noteWide(signedProduct(a, b)), noteWide(unsignedProduct(a, b));
    noteWide(loads(&byte, &half, &a));
  }
  report("widening");
}
