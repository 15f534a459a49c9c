#include <stdio.h>

extern int total;
int tally(int amount);

int main(void) {
  tally(3);
  int calls = tally(4);
  printf("%d calls, total %d\n", calls, total);
}
