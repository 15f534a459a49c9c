// A _Complex travels as libgcc and libm expect, by a pointer to a function too.
// RUN: %each-build 0 %s -lm --run
#include <complex.h>

volatile float complex small = 2 + 6 * I, smallDivisor = 1 + I;
volatile double complex middle = 16 + 30 * I;
volatile long double complex large = 7 - 1 * I, largeDivisor = 1 - 1 * I;
double complex (*volatile root)(double complex) = csqrt;

int main(void) {
  return (small / smallDivisor != 4 + 2 * I) + 2 * (middle / (double complex)smallDivisor != 23 + 7 * I) +
         4 * (large / largeDivisor != 4 + 3 * I) + 8 * (root(middle) != 5 + 3 * I) +
         16 * (cabs(middle) != 34) + 32 * (csqrtl(middle) != 5 + 3 * I);
}
