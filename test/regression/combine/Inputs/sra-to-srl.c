#include <assert.h>
#include <stdint.h>

int not_negative(int, int), other_bit_is_zero(int, int), sign_of_a_byte(uint8_t);

int main(void) {
  assert(not_negative(-1, 28) == 7 && other_bit_is_zero(-1, 28) == -5);
  assert(sign_of_a_byte(0x80) == -32);
}
