// The types that only a 64-bit word brings give what gcc's build gives.
// REQUIRES: clang-19
// RUN: x86_64-linux-gnu-gcc -O0 -fexcess-precision=16 %s -c -o %t.o
// RUN: dagwood-cc --target=x86-64 %t.o -lm -latomic --run > %t.expected
// RUN: try() { dagwood-cc --target=x86-64 -mcx16 -Xclang -ffloat16-excess-precision=none "$@" %s \
// RUN:   -lm --run | diff - %t.expected; }
// RUN: try -O0 && try -O2 -ffp-contract=off
#include <math.h>
#include <stdio.h>

typedef unsigned __int128 U128;

static void show(const void *bytes, size_t size) {
  while (size > 0)
    printf("%02x", ((const unsigned char *)bytes)[--size]);
  putchar(' ');
}
#define SHOW(type, value) show(&(type){value}, sizeof(type) - 6 * _Generic((type)0, long double: 1, default: 0))

volatile double reals[] = {0.0, -0.0, 1.0, -2.75, 6e-8, 3e-5, 1000.3, 65519.0, 1e19, INFINITY};
volatile unsigned long words[] = {0, 1, 2049, 0xFFFFFFFF, 0x8000000000000401, -3};

#define ARITHMETIC(T)                                                                              \
  for (int i = 0; i < 10; ++i) {                                                                   \
    T x = reals[i], y = reals[2 + i % 5], nan = NAN;                                               \
    SHOW(T, x + y), SHOW(T, x - y), SHOW(T, x * y), SHOW(T, x / y), SHOW(T, -x);                   \
    SHOW(float, x), SHOW(double, x), SHOW(long double, x), SHOW(_Float16, x), SHOW(__float128, x); \
    printf("%d%d%d%d%d%d %d%d%d ", x < y, x <= y, x == y, x != y, x > y, x >= y, x < nan,          \
           x != nan, __builtin_islessgreater(x, nan));                                             \
    printf("%d%d%d%d\n", !!__builtin_isinf(x), __builtin_isnormal(x), __builtin_isnan(nan),        \
           !!__builtin_signbit(x));                                                                \
    if (i < 8)                                                                                     \
      SHOW(int, x), SHOW(long, x), SHOW(__int128, x);                                              \
  }

#define FROM_INTEGERS(T)                                                                           \
  for (int i = 0; i < 6; ++i) {                                                                    \
    U128 wide = (U128)words[i] << 40 | words[5 - i];                                               \
    SHOW(T, words[i]), SHOW(T, (long)words[i]), SHOW(T, (unsigned)words[i]), SHOW(T, wide);        \
    SHOW(T, -(__int128)wide), puts("");                                                            \
  }

__attribute__((noinline)) _Complex long double turn(_Complex long double z) { return z * 1.0il; }

int main(void) {
  ARITHMETIC(_Float16)
  ARITHMETIC(__float128)
  FROM_INTEGERS(_Float16)
  FROM_INTEGERS(float)
  FROM_INTEGERS(double)
  FROM_INTEGERS(long double)
  FROM_INTEGERS(__float128)
  SHOW(unsigned long, reals[8]), SHOW(unsigned long, (float)reals[8]), SHOW(U128, reals[8] * 1e15);

  for (int i = 1; i < 6; ++i) {
    __int128 x = (__int128)((U128)words[i] * words[6 - i] * 77), y = (long)words[i];
    SHOW(U128, x / y), SHOW(U128, x % y), SHOW(U128, (U128)x / words[i]), SHOW(U128, x >> 13 * i);
    static U128 shared;
    SHOW(U128, __atomic_fetch_add(&shared, x, 5));
    printf("%d\n", x < -y);
  }
  _Complex long double z = turn(reals[3] + 2.0il);
  printf("%Lg %Lg\n", __real__ z, __imag__ z);
}
