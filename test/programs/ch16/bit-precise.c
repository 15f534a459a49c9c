// Integers of widths that no register has: promoted, expanded, or both.
#include "../operators.h"
#include "../wide.h"

typedef unsigned _BitInt(128) Huge;
Huge samples[12] = {0, 1, 2, 63, 64, 65, -1, -2};

OPAQUE void noteHuge(Huge value) { noteWide(value), noteWide(value >> 64); }

#define WIDTH(bits)                                                                                \
  OPAQUE void try##bits(void) {                                                                    \
    OPERATORS(_BitInt(bits), unsigned _BitInt(bits), bits, noteHuge, samples)                      \
    OPERATORS(unsigned _BitInt(bits), unsigned _BitInt(bits), bits, noteHuge, samples)             \
  }
WIDTH(5) WIDTH(24) WIDTH(33) WIDTH(65) WIDTH(128)

int main(void) {
  for (int index = 8; index < COUNT(samples); index++)
    for (int word = 0; word < 4; word++)
      samples[index] = samples[index] << 32 | nextRandom();
  try5(), try24(), try33(), try65(), try128();
}
