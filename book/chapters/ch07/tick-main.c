#include <stdio.h>

void tick(unsigned long long *clock);

int main(void) {
  unsigned long long clock = 0x7FFFF0000;
  tick(&clock);
  printf("%#llx\n", clock);
  return 0;
}
