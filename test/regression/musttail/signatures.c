// A musttail call takes no stack, whatever it passes and however it finds its callee.
// RUN: %each-build 0 -w %s --run
// RUN: %each-build 0 -w %s --run -fPIC -pie -fstack-protector-all -finstrument-functions
#include <stdlib.h>

#define TAIL __attribute__((musttail))
#define APART __attribute__((noinline))
#define CHECK(condition) ((condition) ? (void)0 : exit(__LINE__))
enum { Trips = 1200001 }; // More than any stack holds, and one more than a multiple of 12.

#ifdef __powerpc__ // clang takes only direct calls there. conventions.ll has the others.
#define CALLEE(name) name##Again
#else
#define CALLEE(name) name##Pointer
#endif

#define PAIR(name, Result, parameters, last, ...)                                                  \
  Result name##Again parameters;                                                                   \
  Result(*volatile name##Pointer) parameters = name##Again;                                        \
  APART Result name parameters {                                                                   \
    if (n == 0)                                                                                    \
      return last;                                                                                 \
    TAIL return CALLEE(name)(__VA_ARGS__);                                                         \
  }                                                                                                \
  APART Result name##Again parameters {                                                            \
    if (n == 0)                                                                                    \
      return last;                                                                                 \
    TAIL return name(__VA_ARGS__);                                                                 \
  }

typedef int Vector __attribute__((vector_size(16)));
typedef struct {
  long words[20];
} Large;

PAIR(rotates, int,
     (int n, int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, char k, short l),
     a * 1000 + j * 100 + k * 10 + l, n - 1, b, c, d, e, f, g, h, i, j, k, l, a)
PAIR(floats, double,
     (int n, double a, float b, double c, double d, double e, double f, double g, double h, float i,
      double j, long double k, long long l),
     a * 1000 + j * 100 + k * 10 + l, n - 1, b, c, d, e, f, g, h, i, j, k, l, a)
PAIR(swaps, Large, (int n, Large a, Large same, Large b), a, n - 1, b, same, a)
PAIR(vectors, Vector,
     (int n, Vector a, Vector b, Vector c, Vector d, Vector e, Vector f, Vector g, Vector h,
      Vector i, Vector j, Vector k, Vector l),
     a + l, n - 1, b, c, d, e, f, g, h, i, j, k, l, a)
PAIR(complex, double, (int n, _Complex double a, _Complex double b), __imag__ a, n - 1, b, a)

int main(void) {
  CHECK(rotates(Trips, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12) == 3221);
  CHECK(floats(Trips, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12) == 3221);
  Large one = {{[19] = 1}}, two = {{[19] = 2}};
  CHECK(swaps(Trips, one, one, two).words[19] == 2 && one.words[19] == 1);
  Vector v = {1, 2, 3, 4};
  CHECK(vectors(Trips, v, 2 * v, v, v, v, v, v, v, v, v, v, 9 * v)[3] == 12);
  CHECK(complex(Trips, 1.0i, 2.0i) == 2);
}
