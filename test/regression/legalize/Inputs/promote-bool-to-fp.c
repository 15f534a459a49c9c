#include <assert.h>
#include <stdint.h>

float unsigned_float(int), signed_float(int);
double unsigned_double(int), signed_double(int), from_byte(int);

int main(void) {
  for (int x = -2; x < 4; ++x) {
    assert(unsigned_float(x) == (x & 1) && unsigned_double(x) == (x & 1));
    assert(signed_float(x) == -(x & 1) && signed_double(x) == -(x & 1));
  }
  assert(!__builtin_signbit(signed_double(0)) && from_byte(0x1fe) == -2);
}
