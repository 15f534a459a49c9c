#include <stdio.h>

int total(int parcel, int box);

int weigh(int parcel) {
  printf("weighing parcel %d\n", parcel);
  return 30;
}

int main(void) {
  printf("total %d\n", total(1, 12));
  return 0;
}
