// A double that is a variable argument travels in an integer register, and a long double in an
// even pair of them.
// expect: works
#include <stdio.h>

volatile double third = 1.0 / 3;
volatile int count = -7;

int main(void) {
  printf("%.3f %d %.3f\n", third, count, third * 2);
  long double precise = (long double)count / 3;
  printf("%.25Lf %d %.5Lf\n", precise, precise < third, precise * third);
  return 0;
}
