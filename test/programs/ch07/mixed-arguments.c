// Register pairs that skip a register, and floating-point arguments that reach the stack.
#include "../wide.h"

OPAQUE long long pairs(int a, long long b, int c, long long d, int e, long long f, int g) {
  printf("%d %lld %d %lld %d %lld %d\n", a, b, c, d, e, f, g);
  return b - d + f;
}

OPAQUE float reals(float a, double b, float c, double d, float e, double f, float g, double h,
                   float i, double j, float k, float l, int m) {
  printf("%g %g %g %g %g %g %g %g %g %g %g %g %d\n", a, b, c, d, e, f, g, h, i, j, k, l, m);
  return a - l;
}

OPAQUE double rotated(float a, double b, float c, double d, float e, double f, float g, double h,
                      float i, double j) {
  return reals(c, d, e, f, g, h, i, j, a, b, c, a, 13) + b * j;
}

int main(void) {
  long long (*volatile indirect)(int, long long, int, long long, int, long long, int) = pairs;
  printf("%lld\n", indirect(1, 2LL << 32, 3, pairs(-1, -2, -3, -4, -5, -6, -7), 5, 6LL << 40, 7));
  printf("%g\n", rotated(1.5f, 2.5, 3.5f, 4.5, 5.5f, 6.5, 7.5f, 8.5, 9.5f, 10.5));
}
