#include <assert.h>
#include <stdint.h>

int sign(int16_t *), zero(int8_t *), second_user(int8_t *, int8_t *);
int both_ways(int8_t *), sign_then_zero(int8_t *);

int main(void) {
  int16_t half = -300;
  int8_t byte = -3, copy = 0;
  assert(sign(&half) == -300 && zero(&byte) == 253);
  assert(second_user(&byte, &copy) == -3 && copy == -3);
  assert(both_ways(&byte) == 256 && sign_then_zero(&byte) == 65533);
}
