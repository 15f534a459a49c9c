// Nested array loops: a matrix product, a stencil, and shortest paths.
#include "workload.h"

enum { Size = 120 };
static double left[Size][Size], right[Size][Size], product[Size][Size];
static int distance[Size][Size];
int size = Size;

static void multiply(void) {
  for (int i = 0; i < size; i++)
    for (int j = 0; j < size; j++) {
      double sum = 0;
      for (int k = 0; k < size; k++)
        sum += left[i][k] * right[k][j];
      product[i][j] = sum;
    }
}

static void blur(double to[][Size], double from[][Size]) {
  for (int i = 1; i < size - 1; i++)
    for (int j = 1; j < size - 1; j++)
      to[i][j] = (from[i - 1][j] + from[i + 1][j] + from[i][j - 1] + from[i][j + 1]) / 4;
}

static void shortenPaths(void) {
  for (int via = 0; via < size; via++)
    for (int i = 0; i < size; i++)
      for (int j = 0; j < size; j++)
        if (distance[i][via] + distance[via][j] < distance[i][j])
          distance[i][j] = distance[i][via] + distance[via][j];
}

static unsigned work(void) {
  unsigned sum = 0;
  for (int repeat = 0; repeat < 4; repeat++) {
    for (int i = 0; i < size; i++)
      for (int j = 0; j < size; j++) {
        left[i][j] = nextRandom() % 64, right[i][j] = nextRandom() % 64;
        distance[i][j] = 1 + nextRandom() % 1000;
      }
    multiply();
    for (int pass = 0; pass < 20; pass++)
      blur(left, product), blur(product, left);
    shortenPaths();
    for (int i = 0; i < size; i++)
      sum = sum * 3 + (int)product[i][size - 1 - i] + distance[i][i / 2];
  }
  return sum;
}
