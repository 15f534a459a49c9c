// Every operation on long double, and its ways through calls, loops and structs.
#include "../operators.h"
#include "../wide.h"
#include <float.h>
#include <math.h>

typedef long double Real;
Real reals[] = {0.0L,     -0.0L,    1.0L,     -2.5L,       0.1L,     1 + 0x1p-60L, 1 - 0x1p-60L,
                3e9L,     0x1p63L,  1e-300L,  0x1p62L + 1, INFINITY, -INFINITY,    NAN};
Real extremes[] = {LDBL_MAX, LDBL_MIN, LDBL_TRUE_MIN, -LDBL_TRUE_MIN, 0, -1, INFINITY, NAN};
long long integers[] = {0, 1, -1, 200, 0x7fffffff, 0x80000000, 0x123456789abcdef1, 1ULL << 63};

// Two doubles hold every bit of either format.
OPAQUE void noteLong(Real value) {
  noteReal(value);
  noteReal(value - (double)value);
}

#define REAL(expression) PAIRS(Real, noteLong, reals, 1, expression)
#define CONVERT(Type, least, most)                                                                 \
  PAIRS(Real, noteLong, reals, a >= least && a <= most, (Type)a)                                   \
  PAIRS(long long, noteWide, integers, 1, (noteLong((Type)a), 0))

OPAQUE void tryArithmetic(void) {
  REAL(a + b) REAL(a - b) REAL(a * b) REAL(a / b) REAL(-a) REAL((a - b) / (a * a + 1))
  REAL(fabsl(a)) REAL(b == b ? copysignl(a, b) : 0) REAL((float)a) REAL((double)a)
  REAL(floorl(a)) REAL(truncl(a)) REAL(a != b ? fmaxl(a, b) : 0) REAL(__builtin_powil(a, j % 3))
}

OPAQUE void tryComparisons(void) {
  REAL(a < b) REAL(a <= b) REAL(a > b) REAL(a >= b) REAL(a == b) REAL(a != b)
  REAL(!(a < b)) REAL(!(a >= b)) REAL(islessgreater(a, b)) REAL(isunordered(a, b))
  REAL(a < b ? a : b)
  PAIRS(Real, noteLong, extremes, 1, isnan(a) + 2 * isfinite(a) + 4 * isnormal(a))
  PAIRS(Real, noteLong, extremes, a == a, signbit(a) != 0)
}

OPAQUE void tryConversions(void) {
  CONVERT(signed char, -128, 127) CONVERT(unsigned short, 0, 65535)
  CONVERT(int, -2e9, 2e9) CONVERT(unsigned, 0, 4e9)
  CONVERT(long long, -9e18, 9e18) CONVERT(unsigned long long, 0, 18e18)
}

struct Mixed { char tag; Real value; };
OPAQUE struct Mixed negated(struct Mixed given) { return (struct Mixed){given.tag + 1, -given.value}; }
OPAQUE _Complex long double square(_Complex long double z) { return z * z; }

// On PowerPC one register is left for `split`, which needs two.
OPAQUE Real crowded(Real a, Real b, Real c, double d, Real split, double after, int last) {
  return a + 2 * b + 3 * c + 4 * d + 5 * split + 6 * after + last;
}

static __attribute__((noinline)) Real fibonacci(int count) {
  Real previous = 0, current = 1;
  while (count-- > 0) {
    Real next = previous + current;
    previous = current, current = next;
  }
  return previous;
}

OPAQUE void tryCalls(void) {
  // The x87 stack has eight places, so a result that is left on it soon shows.
  for (int round = 0; round < 20; round++)
    crowded(1, 2, 3, 4, 5, 6, 7), noteLong(fibonacci(70 + round));
  noteLong(crowded(reals[4], 2, 3, 4, reals[5], 6, 7));
  noteLong(negated((struct Mixed){1, reals[4]}).value);
  noteLong(__imag__ square(reals[4] + 2.0iL));
  report("calls");
  printf("%.25Lg %d %La\n", reals[4], 7, reals[5]);
}

int main(void) { tryArithmetic(), tryComparisons(), tryConversions(), tryCalls(); }
