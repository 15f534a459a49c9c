#include <stdio.h>

int visits = 41;

int main(void) {
  printf("visitor %d\n", ++visits);
  return 0;
}
