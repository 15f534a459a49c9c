#include <assert.h>
#include <stdint.h>

int16_t outer_is_wider(uint8_t);
int same_type(int), outer_is_narrower(int);

int main(void) {
  assert(outer_is_wider(0x80) == -32 && outer_is_wider(0x7f) == 31);
  assert(same_type(21) == 71 * 71);
  assert(outer_is_narrower(0x1280) == -128 && outer_is_narrower(0x807f) == 127);
}
