#include <stdio.h>

void flip(unsigned char *flag);

int main(void) {
  unsigned char flags[] = {0, 1};
  flip(&flags[0]);
  flip(&flags[1]);
  printf("%d %d\n", flags[0], flags[1]);
  return 0;
}
