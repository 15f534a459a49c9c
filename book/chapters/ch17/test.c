#include <stdio.h>

unsigned twice(unsigned a, unsigned b);

int main(void) {
  printf("without a carry: %u\n", twice(0, 0));
  printf("with a carry: %u\n", twice(0xFFFFFFFF, 2));
}
