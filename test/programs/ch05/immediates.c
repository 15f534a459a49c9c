// Every operator with constants at the edges of what instructions can hold.
#include "../support.h"

unsigned samples[] = {0, 1, 2, 7, 255, 32767, 32768, 65535, 65536, 0x12345678, 0x7fffffff,
                      0x80000000, 0x80000001, 0xffff0000, 0xffff7fff, 0xffff8000, -7, -2, -1};

#define WHEN(condition) if (condition) note(__LINE__); else note(x);
#define TRY(k)                                                                                     \
  for (int index = 0; index < COUNT(samples); index++) {                                           \
    unsigned x = samples[index];                                                                   \
    note(x + k), note(x - k), note(k - x), note(x * k), note(x & k), note(x | k), note(x ^ k);     \
    note(x / k), note(x % k), note((int)x / (int)k), note((int)x % (int)k);                        \
    note(x << (k & 31)), note(x >> (k & 31)), note((int)x >> (k & 31));                            \
    note((x << 5) & k), note((x >> 9) & k), note(k << (x & 31));                                   \
    WHEN(x == k) WHEN(x < k) WHEN(x > k) WHEN((int)x < (int)k) WHEN((int)x > (int)k) WHEN(x & k)   \
  }                                                                                                \
  report(#k);

int main(void) {
  TRY(1u) TRY(2u) TRY(3u) TRY(7u) TRY(9u) TRY(10u) TRY(31u) TRY(127u) TRY(128u) TRY(255u)
  TRY(641u) TRY(0x7fffu) TRY(0x8000u) TRY(0xffffu) TRY(0x10000u) TRY(0x18000u) TRY(0x00ffff00u)
  TRY(0x7fff8000u) TRY(0x7fffffffu) TRY(0x80000000u) TRY(0xf000000fu) TRY(0xffff0000u)
  TRY(0xffff7fffu) TRY(0xffff8000u) TRY(0xffffff80u) TRY(0xfffffff9u) TRY(0xfffffffeu)
}
