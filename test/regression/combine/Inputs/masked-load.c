#include <assert.h>
#include <stdint.h>

uint32_t word = 0x8192a3b4;
uint32_t byte(void), half(void), twelve_bits(void), not_the_low_bits(void), second_user(void);

int main(void) {
  assert(byte() == 0xb4 && half() == 0xa3b4);
  assert(twelve_bits() == 0x3b4 && not_the_low_bits() == 0xa300);
  assert(second_user() == word + 0xb4);
}
