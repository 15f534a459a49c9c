#include <assert.h>
#include <stdint.h>

int64_t add(int64_t, int), add_other_way(int64_t, int), one_bit_unknown(int64_t, int);
int64_t subtract(int64_t, int), subtract_from(int64_t, int);

int main(void) {
  assert(add(0x1ffffffff, 2) == 0x3ffffffff && add_other_way(0x1ffffffff, 2) == 0x3ffffffff);
  assert(subtract(1, 2) == -0x1ffffffff && subtract_from(1, 2) == 0x1ffffffff);
  assert(one_bit_unknown(0x80000000, 1) == 0x100000000);
}
