#include <assert.h>
#include <stdint.h>

void constant(uint16_t *), shift(uint16_t *, int), high_bit_unknown(uint16_t *, int);
int second_user(uint8_t *, uint8_t *), sign_extending(uint16_t *);

int main(void) {
  uint16_t a = 0xfedc, b = 0xfedc, c = 0xfedc, d = 0xfedc;
  constant(&a);
  shift(&b, 0xb000);
  high_bit_unknown(&c, 0xc0078000);
  assert(a == 0x0ed0 && b == 0x7800 && c == 0x800c);
  assert(sign_extending(&d) == 0x0ed0 + (int16_t)0xfedc);
  uint8_t from = 200, to = 0;
  assert(second_user(&from, &to) == 1 && to == 200);
}
