#include <assert.h>
#include <stdint.h>

uint32_t word = 0x11223344;
uint64_t wide = 0x0102030405060708;
void low_half(uint16_t *), high_byte(uint8_t *);
uint32_t low_word(void), second_user(uint16_t *);
uint16_t past_the_end(void);

int main(void) {
  uint16_t half, other;
  uint8_t byte;
  low_half(&half);
  high_byte(&byte);
  assert(half == 0x3344 && byte == 0x11);
  assert(low_word() == 0x05060708);
  assert(second_user(&other) == word && other == 0x3344);
  assert(past_the_end() == 0x11);
}
