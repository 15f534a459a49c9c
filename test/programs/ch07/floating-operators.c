// Floating-point arithmetic and every comparison, with zeros, infinities and NaN.
#include "../operators.h"
#include "../wide.h"

double samples[] = {0.0, -0.0, 1.0, -1.5, 0.1, 3e38, 1e-40, 1e300, 5e-324, 16777217.0,
                    __builtin_inf(), -__builtin_inf(), __builtin_nan("")};

// A comparison is compiled differently as a value, as a branch and as a select.
#define COMPARISON(Type, test)                                                                     \
  PAIRS(Type, note, samples, 1, test)                                                              \
  PAIRS(Type, noteReal, samples, test, a)                                                          \
  PAIRS(Type, noteReal, samples, !(test), b)                                                       \
  PAIRS(Type, noteReal, samples, 1, test ? a : b)

#define FLOATING(Type)                                                                             \
  PAIRS(Type, noteReal, samples, 1, a + b) PAIRS(Type, noteReal, samples, 1, a - b)                \
  PAIRS(Type, noteReal, samples, 1, a * b) PAIRS(Type, noteReal, samples, 1, a / b)                \
  PAIRS(Type, noteReal, samples, 1, -a * 2 + 0) PAIRS(Type, noteReal, samples, 1, 0 - a)           \
  COMPARISON(Type, a == b) COMPARISON(Type, a < b) COMPARISON(Type, a <= b)                        \
  COMPARISON(Type, a > b) COMPARISON(Type, a >= b)                                                 \
  COMPARISON(Type, __builtin_isunordered(a, b)) COMPARISON(Type, __builtin_islessgreater(a, b))

int main(void) {
  FLOATING(float)
  FLOATING(double)
}
