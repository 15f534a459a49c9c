// The call in `twice` is a jump, and the array in `squares` moves the stack pointer.
// expect: works
#include <stdio.h>

__attribute__((noinline)) int show(int number) { return printf("%d\n", number); }

__attribute__((noinline)) int twice(int number) { return show(2 * number); }

__attribute__((noinline)) void squares(int count) {
  volatile int table[count];
  for (int at = 0; at < count; ++at)
    table[at] = at * at;
  twice(table[count / 2]);
  twice(table[count - 1]);
}

int main(void) {
  for (volatile int count = 1; count < 40; count += 9)
    squares(count);
  return 0;
}
