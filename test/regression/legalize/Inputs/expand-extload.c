#include <assert.h>
#include <stdint.h>

int64_t sign(int16_t *), zero(int8_t *), keeps_its_chain(int32_t *), whole_half(int32_t *);
int64_t more_than_a_half(void *);

int main(void) {
  int16_t half = -300;
  int8_t byte = -3;
  int32_t word = INT32_MIN;
  assert(sign(&half) == -300 && zero(&byte) == 253 && whole_half(&word) == INT32_MIN);
  word = 0x80018001;
  assert(keeps_its_chain(&word) == -32767 && word == 0);
  _Alignas(8) uint8_t palindrome[8] = {0x81, 2, 3, 3, 2, 0x81};
  assert(more_than_a_half(palindrome) == (int64_t)0xffff810203030281);
}
