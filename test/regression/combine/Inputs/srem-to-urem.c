#include <assert.h>
#include <stdint.h>

int neither_negative(int, int), power_of_two(int);
int dividend_unknown(int, int), divisor_unknown(int, int);

int main(void) {
  assert(neither_negative(-1, 20) == INT32_MAX % 10 && power_of_two(-3) == (INT32_MAX - 2) % 8);
  assert(dividend_unknown(-47, 20) == -47 % 10 && divisor_unknown(94, -10) == 47 % -10);
}
