// Structs as arguments and results. A callee may change its copy, and the caller must not see it.
#include "../wide.h"

#define BYTES(size)                                                                                \
  typedef struct { unsigned char at[size]; } Bytes##size;                                          \
  OPAQUE Bytes##size mix##size(Bytes##size a, int between, Bytes##size b) {                        \
    for (int index = 0; index < size; index++)                                                     \
      a.at[index] += b.at[size - 1 - index]++ * between;                                           \
    return a;                                                                                      \
  }                                                                                                \
  static void try##size(void) {                                                                    \
    Bytes##size a, b;                                                                              \
    for (int index = 0; index < size; index++)                                                     \
      a.at[index] = nextRandom(), b.at[index] = nextRandom();                                      \
    a = mix##size(mix##size(a, 3, b), 5, a);                                                       \
    for (int index = 0; index < size; index++)                                                     \
      note(a.at[index]), note(b.at[index]);                                                        \
    report(#size " bytes");                                                                        \
  }
BYTES(1) BYTES(2) BYTES(3) BYTES(4) BYTES(7) BYTES(8) BYTES(13) BYTES(32) BYTES(301)

typedef struct { char tag; double weight; long long count; float share; } Mixed;
typedef struct __attribute__((packed)) { char tag; int word; double real; long long wide; } Packed;

OPAQUE Mixed merge(float scale, Mixed a, Packed b) {
  a.weight *= scale + b.real;
  return (Mixed){a.tag + b.tag, a.weight, a.count * b.word + b.wide, a.share / scale};
}

OPAQUE _Complex double square(_Complex double z) { return z * z; }
OPAQUE _Complex float conjugate(_Complex float z) { return ~z; }

int main(void) {
  try1(), try2(), try3(), try4(), try7(), try8(), try13(), try32(), try301();
  Mixed a = {1, 2.5, 1LL << 35, 0.75f};
  Mixed b = merge(2, merge(0.5f, a, (Packed){2, -3, 0.25, 9}), (Packed){4, 5, 1.5, -77});
  printf("%d %g %lld %g, %g\n", b.tag, b.weight, b.count, b.share, a.weight);
  _Complex double z = square(conjugate(__builtin_complex(1.5f, 2.0f)));
  printf("%g %g\n", __real__ z, __imag__ z);
}
