#include <stdio.h>

int table[100] = {10, 20, 30, 40};
int score(int index, int bonus);

int main(void) {
  printf("%d\n", score(2, 5));
  return 0;
}
