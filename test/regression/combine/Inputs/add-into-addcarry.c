#include <assert.h>
#include <stdint.h>

uint32_t two_words(uint32_t *, uint32_t, uint32_t, uint32_t, uint32_t);
uint32_t sum_of_uaddo(uint32_t *, uint32_t, uint32_t, uint32_t, uint32_t);
uint32_t carry_is_not_a_sum(uint32_t *, uint32_t, uint32_t);
uint64_t outer_carry_used(uint32_t, uint32_t, uint32_t, uint32_t);

int main(void) {
  uint32_t out[2];
  assert(two_words(out, -1, 5, 10, 20) == 31 && out[0] == 4);
  assert(two_words(out, 1, 5, 10, 20) == 30 && out[0] == 6);
  assert(sum_of_uaddo(out, -1, 5, -10, 20) == 11 && out[1] == 1);
  assert(carry_is_not_a_sum(out, -1, 5) == 2 && carry_is_not_a_sum(out, 1, 5) == 0);
  assert(outer_carry_used(-1, 5, -10, 20) == 11);
  assert(outer_carry_used(-1, 5, -10, 9) == 0x100000000);
}
