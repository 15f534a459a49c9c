#include <assert.h>
#include <stdint.h>

uint16_t masked(double);
int16_t signed_half(double);
void stored(double, uint16_t *);

int main(void) {
  uint16_t half;
  stored(70000.9, &half);
  assert(half == 4464 && masked(-2.5) == 65534 && signed_half(98304.0) == -32768);
}
