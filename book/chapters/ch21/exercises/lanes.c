// Compares the functions of lanes.ll with plain C, for 4.test. It gives 0 if all agree.
#include <string.h>

typedef void Function(void *out, const void *a, const void *b);
Function eight, thirty_three, longs, with_signs, plus_two, quarter;

static unsigned char a[48], b[48];

#define CHECK(function, Lane, count, formula)                                                      \
  {                                                                                                \
    Lane p[count], q[count], out[count];                                                           \
    memcpy(p, a, sizeof p);                                                                        \
    memcpy(q, b, sizeof q);                                                                        \
    function(out, p, q);                                                                           \
    for (int i = 0; i < count; ++i) {                                                              \
      long long x = p[i], y = q[i];                                                                \
      if (out[i] != (Lane)(formula))                                                               \
        return 1;                                                                                  \
    }                                                                                              \
  }

int main(void) {
  for (int round = 0; round < 65536; ++round) {
    for (int i = 0; i < 48; ++i) {
      a[i] = round + 37 * i;
      b[i] = round / 256 + 91 * i;
    }
    CHECK(eight, unsigned char, 8, (x + y + 1) >> 1)
    CHECK(thirty_three, unsigned char, 33, (x + y + 1) >> 1)
    CHECK(longs, unsigned, 4, (x + y + 1) >> 1)
    CHECK(with_signs, signed char, 16, (x + y + 1) >> 1)
    CHECK(plus_two, unsigned char, 16, (x + y + 2) >> 1)
    CHECK(quarter, unsigned char, 16, (x + y + 1) >> 2)
  }
}
