#include <stdio.h>

void tick(unsigned long long *clock);

unsigned long long clock = 0x7FFFF0000;

int main(void) {
  tick(&clock);
  printf("%#llx\n", clock);
  return 0;
}
