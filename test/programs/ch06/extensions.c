// Narrow values on their way through memory, arguments and results.
#include "../support.h"

OPAQUE signed char toSignedChar(int x) { return x; }
OPAQUE unsigned char toUnsignedChar(int x) { return x; }
OPAQUE short toShort(int x) { return x; }
OPAQUE _Bool toBool(int x) { return x & 0x180; }
OPAQUE short widenLoad(const signed char *p) { return *p; }
OPAQUE void storeBool(_Bool *p, _Bool a, _Bool b) { *p = a != b; }

OPAQUE int many(signed char a, unsigned char b, short c, unsigned short d, _Bool e, signed char f,
                short g, unsigned char h, signed char i, unsigned short j, _Bool k, short l) {
  return a + 2 * b + 3 * c + 5 * d + 7 * e + 11 * f + 13 * g + 17 * h + 19 * i + 23 * j + 29 * k + l;
}

union {
  unsigned word;
  short halves[2];
  signed char bytes[4];
} overlay;

int main(void) {
  for (int turn = 0; turn < 300; turn++) {
    int x = nextRandom();
    _Bool flag;
    note(toSignedChar(x)), note(toUnsignedChar(x)), note(toShort(x)), note(toBool(x));
    note(many(x, x, x, x, x & 1, x >> 8, x >> 8, x >> 16, x >> 24, x >> 16, x & 2, x >> 3));
    storeBool(&flag, x & 4, x & 8);
    note(flag), note(-flag);
    overlay.word = x;
    overlay.bytes[1] += overlay.halves[1];
    note(overlay.word), note(overlay.halves[0]), note(widenLoad(&overlay.bytes[turn & 3]));
  }
  report("extensions");
}
