// Arithmetic on 8 and 16 bits, where a promoted value's high bits must not leak.
#include "../operators.h"
#include "../support.h"

int samples[] = {0, 1, 2, 7, 15, 100, 127, 128, 129, 255, 256, 32767, 32768, 65535, -2, -129};

int main(void) {
  OPERATORS(signed char, unsigned, 8, note, samples)
  OPERATORS(unsigned char, unsigned, 8, note, samples)
  OPERATORS(short, unsigned, 16, note, samples)
  OPERATORS(unsigned short, unsigned, 16, note, samples)
}
