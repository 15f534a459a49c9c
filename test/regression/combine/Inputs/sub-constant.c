#include <assert.h>
#include <stdint.h>

int constant(int), merges(int), least_integer(int), from_a_constant(int);
int64_t wide(int64_t);

int main(void) {
  assert(constant(3) == -2 && merges(3) == 10 && from_a_constant(3) == 2);
  assert(least_integer(-1) == INT32_MAX && wide(0) == -4294967297);
}
