// Loops that clang vectorises, over lanes of every width. The count leaves a remainder for each.
#include <stdint.h>
#include <stdio.h>

#define LOOP(name, To, From, statement)                                                            \
  __attribute__((noinline)) static long long name(To *restrict to, const From *restrict x, int n) { \
    long long sum = 0;                                                                             \
    for (int i = 0; i < n; i++)                                                                    \
      statement;                                                                                   \
    return sum;                                                                                    \
  }

LOOP(count, int, uint8_t, sum += x[i] > 100)
LOOP(greatest, int, int64_t, sum = x[i] > sum ? x[i] : sum)
LOOP(dot, int, int16_t, sum += x[i] * x[i + 1])
LOOP(extend, int64_t, int8_t, to[i] = x[i])
LOOP(clamp, uint8_t, int16_t, to[i] = x[i] < 0 ? 0 : x[i] > 255 ? 255 : x[i])
LOOP(blend, uint8_t, uint8_t, to[i] = (x[i] * 77 + x[i + 5] * 178) / 255)
LOOP(digits, int32_t, int32_t, to[i] = x[i] % 10)
LOOP(rotate, uint32_t, uint32_t, to[i] = x[i] << 7 | x[i] >> 25)
LOOP(shift, uint32_t, uint32_t, to[i] = x[i] >> (x[i + 1] & 31))
LOOP(backwards, uint8_t, uint8_t, to[i] = x[n - 1 - i])
LOOP(grey, uint8_t, uint8_t, to[i] = (x[3 * i] + 2 * x[3 * i + 1] + x[3 * i + 2]) / 4)
LOOP(interleave, int16_t, int16_t, (to[2 * i] = x[i], to[2 * i + 1] = ~x[i]))
LOOP(convert, float, uint32_t, to[i] = x[i])
LOOP(scale, uint32_t, uint16_t, to[i] = x[i] * 65000.5)

enum { Count = 77, Words = 4 * Count };
static uint64_t input[Words], output[Words];

static void report(const char *name, long long sum) {
  uint64_t hash = sum;
  for (int i = 0; i < Words; i++)
    hash = (hash ^ hash >> 29 ^ output[i]) * 0x9E3779B97F4A7C15;
  printf("%s %016llx\n", name, (unsigned long long)hash);
}

#define RUN(name) report(#name, name((void *)output, (const void *)input, n))

int main(int argc, char **argv) {
  int n = Count - 1 + argc;
  for (int i = 0; i < Words; i++)
    input[i] = (i + 1) * 0xD1342543DE82EF95 >> i % 5 * 3;
  RUN(count), RUN(greatest), RUN(dot), RUN(extend), RUN(clamp), RUN(blend), RUN(digits);
  RUN(rotate), RUN(shift), RUN(backwards), RUN(grey), RUN(interleave), RUN(convert), RUN(scale);
}
