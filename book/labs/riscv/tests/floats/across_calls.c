// Floats are passed, returned, and kept in saved registers.
// expect: works
#include <math.h>
#include <stdio.h>

__attribute__((noinline)) float damp(float value, double rate) { return value * rate; }

volatile double step = 0.125;

int main(void) {
  double area = 0, width = step;
  float height = 100;
  for (int i = 0; i < 40; ++i) {
    area += sin(i * width) * height + fmod(i, 2.5);
    height = damp(height, 1 - width);
  }
  printf("%ld %ld\n", (long)(area * 1000), (long)(height * 1000));
  return 0;
}
