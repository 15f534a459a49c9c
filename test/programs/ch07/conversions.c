// Every conversion between integers and floating point, near the limits and where rounding bites.
#include "../wide.h"

long long integers[] = {0, 1, -1, 127, -128, 255, 65535, 16777217, 0x7fffffff, 0x80000000,
                        0x80000081, 0xffffffff, 0x20000000000001, 0x4000004000000001,
                        0x7fffffffffffffff, -0x7fffffffffffffff - 1, 0x8000008000000001,
                        0x8000000000000401, -0x20000020000001};
double reals[] = {0, 0.99, -0.99, 1.5, -1.5, 127.9, -128.9, 255.5, 32767.5, 65535.5, 2147483647.5,
                  2147483648.0, -2147483648.5, 3e9, 4294967295.5, 4294967296.0, -1e15,
                  9223372036854774784.0, 9223372036854775808.0, -9223372036854775808.0, 1.8e19};

// A real converts only if it lies strictly between `below` and `above`.
#define CONVERT(Integer, Real, below, above)                                                       \
  for (int index = 0; index < COUNT(integers); index++)                                            \
    noteReal((Real)(Integer)integers[index]);                                                      \
  report(#Integer " to " #Real);                                                                   \
  for (int index = 0; index < COUNT(reals); index++) {                                             \
    Real real = reals[index];                                                                      \
    if ((double)real > below && (double)real < above)                                              \
      noteWide((Integer)real);                                                                     \
  }                                                                                                \
  report(#Real " to " #Integer);
#define BOTH(Integer, below, above)                                                                \
  CONVERT(Integer, float, below, above) CONVERT(Integer, double, below, above)

int main(void) {
  BOTH(_Bool, -1e30, 1e30)
  BOTH(signed char, -129, 128)
  BOTH(unsigned char, -1, 256)
  BOTH(short, -32769, 32768)
  BOTH(unsigned short, -1, 65536)
  BOTH(int, -2147483649.0, 0x1p31)
  BOTH(unsigned, -1, 0x1p32)
  BOTH(long long, -0x1.0000000000001p63, 0x1p63)
  BOTH(unsigned long long, -1, 0x1p64)
}
