#include <assert.h>
#include <stdint.h>

int left(int), right(int), maximum(int), same_select(int), zero_divisor(int), second_user(int);

int main(void) {
  assert(left(-1) == 30 && left(1) == 60 && right(-1) == 90 && right(1) == 80);
  assert(maximum(-1) == 15 && maximum(1) == 20 && same_select(-1) == 10 && same_select(1) == 20);
  assert(zero_divisor(1) == 5 && second_user(-1) == 90 && second_user(1) == 460);
}
