// The builtins and idioms that clang turns into intrinsics.
#include "../operators.h"
#include "../wide.h"
#include <math.h>
#include <string.h>

typedef unsigned long long Wide;
long long samples[] = {0, 1, 5, 32, 127, 128, 0x8000, 46341, 0x7fffffff, 0x80000000, 0xffffffff,
                       0x100000000, 0x0123456789abcdef, 0x7fffffffffffffff, 1ULL << 63, -3, -1};
double reals[] = {0.0, -0.0, 0.5, -2.5, 3.0, 1e18, 5e-324, INFINITY, -INFINITY, NAN};

#define CHECKED(Type, operation)                                                                   \
  PAIRS(Type, noteWide, samples, 1,                                                                \
        ({ Type result; note(__builtin_##operation##_overflow(a, b, &result)); result; }))
#define INTEGER(Signed, Unsigned, bits)                                                            \
  OPAQUE void try##bits(void) {                                                                    \
    CHECKED(Signed, add) CHECKED(Signed, sub) CHECKED(Signed, mul)                                 \
    CHECKED(Unsigned, add) CHECKED(Unsigned, sub) CHECKED(Unsigned, mul)                           \
    PAIRS(Unsigned, noteWide, samples, 1, __builtin_rotateleft##bits(a, b))                        \
    PAIRS(Unsigned, noteWide, samples, 1, __builtin_rotateright##bits(a, 3))                       \
    PAIRS(Unsigned, noteWide, samples, 1, __builtin_bitreverse##bits(a))                           \
    PAIRS(Unsigned, noteWide, samples, 1, a > b ? a - b : 0)                                       \
    PAIRS(Unsigned, noteWide, samples, 1, a < b ? a : b)                                           \
    PAIRS(Signed, noteWide, samples, 1, a > b ? a : b)                                             \
    PAIRS(Signed, noteWide, samples, 1, a < 0 ? -(Unsigned)a : (Unsigned)a)                        \
  }
INTEGER(signed char, unsigned char, 8)
INTEGER(short, unsigned short, 16)
INTEGER(int, unsigned, 32)
INTEGER(long long, Wide, 64)

static void tryCounts(void) {
  PAIRS(unsigned, note, samples, a, __builtin_clz(a) + 64 * __builtin_ctz(a))
  PAIRS(Wide, note, samples, a, __builtin_clzll(a) + 64 * __builtin_ctzll(a))
  PAIRS(Wide, note, samples, 1, __builtin_popcount(a) + 64 * __builtin_popcountll(b))
  PAIRS(Wide, note, samples, 1, __builtin_ffs(a) + 64 * __builtin_parityll(b))
  PAIRS(Wide, noteWide, samples, 1, __builtin_bswap16(a) + __builtin_bswap32(a))
  PAIRS(Wide, noteWide, samples, 1, __builtin_bswap64(a))
}

static void tryReals(void) {
  PAIRS(double, noteReal, reals, b == b, copysign(fabs(a), b))
  PAIRS(float, noteReal, reals, b == b, copysignf(a, b))
  PAIRS(double, noteReal, reals, 1, floor(a) + 3 * ceil(b) + 7 * trunc(a))
  PAIRS(double, noteReal, reals, a != b, fmin(a, b) - 2 * fmax(a, b))
  PAIRS(double, noteReal, reals, 1, sqrt(a) + fmod(a, b))
  PAIRS(double, note, reals, 1, !!isnan(a) + 2 * !!isinf(a) + 4 * !!isnormal(a) + 8 * !!isfinite(b))
}

#define MOVE(size)                                                                                 \
  memcpy(bytes + 1, bytes + 120, size), memmove(bytes + 3, bytes, size);                           \
  memmove(bytes + 8, bytes + 10, size), memset(bytes + 130 + size, nextRandom(), size);            \
  for (int index = 0; index < COUNT(bytes); index++)                                               \
    note(bytes[index]++);

static void tryMemory(void) {
  static unsigned char bytes[340];
  for (int index = 0; index < COUNT(bytes); index++)
    bytes[index] = nextRandom();
  MOVE(1) MOVE(3) MOVE(4) MOVE(7) MOVE(8) MOVE(15) MOVE(16) MOVE(33) MOVE(100)
  report("memory");
}

int main(void) { try8(), try16(), try32(), try64(), tryCounts(), tryReals(), tryMemory(); }
