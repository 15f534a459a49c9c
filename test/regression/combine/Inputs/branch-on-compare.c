#include <assert.h>
#include <stdint.h>

int inverted(int, int), retested(int, int), not_a_boolean(int, int), low_bit(int, int);
int unordered(double, double);

int main(void) {
  assert(inverted(1, 2) == 2 && inverted(2, 2) == 1);
  assert(retested(1, 2) == 1 && retested(2, 2) == 2);
  assert(unordered(1, 2) == 2 && unordered(2, 1) == 1 && unordered(__builtin_nan(""), 1) == 1);
  assert(not_a_boolean(1, 2) == 1 && not_a_boolean(2, 2) == 2);
  assert(low_bit(2, 4) == 1 && low_bit(2, 5) == 2);
}
