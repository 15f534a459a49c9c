// Floating-point values under pressure and across calls: elimination, integration, a fractal.
#include "../wide.h"
#include <math.h>

enum { Size = 7 };
double matrix[Size][Size + 1];

OPAQUE void solve(void) {
  for (int pivot = 0; pivot < Size; pivot++)
    for (int row = 0; row < Size; row++) {
      double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (int column = 0; row != pivot && column <= Size; column++)
        matrix[row][column] -= factor * matrix[pivot][column];
    }
}

OPAQUE double simpson(double (*f)(double), double from, double to, int steps) {
  double width = (to - from) / steps, sum = f(from) + f(to);
  for (int step = 1; step < steps; step++)
    sum += f(from + step * width) * (step & 1 ? 4 : 2);
  return sum * width / 3;
}

OPAQUE int escape(float x, float y) {
  float real = 0, imaginary = 0;
  int turns = 0;
  for (; turns < 26 && real * real + imaginary * imaginary <= 4; turns++) {
    float next = real * real - imaginary * imaginary + x;
    imaginary = 2 * real * imaginary + y;
    real = next;
  }
  return turns;
}

OPAQUE double unused(double x) { return noteReal(x), x; }

int main(void) {
  for (int row = 0; row < Size; row++)
    for (int column = 0; column <= Size; column++)
      matrix[row][column] = 1.0 / (row + column + 1);
  solve();
  for (int row = 0; row < Size; row++)
    printf("%a\n", matrix[row][Size] / matrix[row][row]);
  // On X86, a result that nobody pops would overflow the x87 stack.
  for (int turn = 0; turn < 20; turn++)
    unused(turn);
  printf("%.12f %.12f\n", simpson(sin, 0, M_PI, 100), simpson(sqrt, 1, 4, 50));
  for (float y = -1; y <= 1; y += 0.25f, putchar('\n'))
    for (float x = -2; x < 0.6f; x += 0.05f)
      putchar('a' + escape(x, y) - 1);
}
