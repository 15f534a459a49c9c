#include <fenv.h>
#include <stdio.h>

__attribute__((noinline)) double gap(double x, double y) {
  fesetround(FE_UPWARD);
  double above = x / y;
  fesetround(FE_DOWNWARD);
  return above - x / y;
}

int main(int count, char **words) { printf("%a\n", gap(count, 3)); }
