// No displacement reaches across this frame, and a switch becomes a table of addresses.
// expect: works
#include <stdio.h>

__attribute__((noinline)) static void fill(unsigned *numbers, int count) {
  for (int i = 0; i < count; ++i)
    switch (i % 7) {
    case 0:
      numbers[i] = i;
      break;
    case 1:
      numbers[i] = numbers[i - 1] * 3;
      break;
    case 2:
      numbers[i] = numbers[i - 2] ^ i;
      break;
    case 3:
      numbers[i] = ~numbers[i / 2];
      break;
    case 4:
      numbers[i] = numbers[i / 3] >> 1;
      break;
    default:
      numbers[i] = numbers[i - 4] + 9;
    }
}

int main(void) {
  unsigned first[3000], second[3000];
  fill(first, 3000);
  fill(second, 2000);
  printf("%u %u %u\n", first[2999], second[1999], first[5] + second[600]);
  return 0;
}
