// Frames whose size is known only at run time, beside outgoing arguments and aligned locals.
#include "../wide.h"
#include <stdint.h>

OPAQUE void fill(unsigned char *bytes, int count, int a, int b, int c, int d, int e, int f, int g,
                 int h) {
  for (int index = 0; index < count; index++)
    bytes[index] = index * a + b + c + d + e + f + g + h;
}

OPAQUE void inspect(const unsigned char *bytes, int count) {
  for (int index = 0; index < count; index++)
    note(bytes[index]);
}

OPAQUE void growing(int count) {
  unsigned char *blocks[8];
  for (int index = 0; index < 8; index++) {
    blocks[index] = __builtin_alloca(count + index);
    fill(blocks[index], count + index, index, 1, 2, 3, 4, 5, 6, 7);
  }
  for (int index = 0; index < 8; index++)
    inspect(blocks[index], count + index);
}

// Unless each turn gives its array back, the stack overflows.
OPAQUE void scoped(int size) {
  for (int turn = 0; turn < 2000; turn++) {
    unsigned char bytes[size + turn];
    fill(bytes + size - 4, 4, turn, 1, 1, 1, 1, 1, 1, 1);
    inspect(bytes + size - 4, 4);
  }
}

OPAQUE int misalignment(void *address, int alignment) { return (uintptr_t)address % alignment; }

OPAQUE void aligned(int count, int a, int b, int c, int d, int e, int f, int g, int last) {
  _Alignas(64) unsigned char fixed[20];
  unsigned char variable[count];
  fill(fixed, 20, a, b, c, d, e, f, g, last);
  fill(variable, count, last, g, f, e, d, c, b, a);
  inspect(fixed, 20), inspect(variable, count);
  note(misalignment(fixed, 64));
}

int main(void) {
  growing(1), growing(37);
  report("alloca");
  scoped(50000);
  report("variable-length arrays");
  aligned(5, 1, 2, 3, 4, 5, 6, 7, 8);
  report("over-aligned");
}
