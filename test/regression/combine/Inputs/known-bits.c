#include <assert.h>
#include <stdint.h>

int add(int, int), add_may_carry(int, int), constant_minus(int, int);
int constant_minus_may_borrow(int, int), zero_extension(int, int), sign_extension(int, int);

int main(void) {
  assert(add(-1, 8) == 0x40000001 / 4 && add_may_carry(-1, 8) == (INT32_MIN + 1) / 4);
  assert(constant_minus(15, 4) == 2 && constant_minus_may_borrow(15, 4) == 0);
  assert(zero_extension(-8, 4) == 32764 && sign_extension(0xfff8, 4) == -4);
}
