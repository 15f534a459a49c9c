#include <stdatomic.h>
#include <stdio.h>

typedef int four __attribute__((vector_size(16)));

four squares = {1, 4, 9, 16};
long double tiny = 0x1p-60L;
atomic_int visits;

int main(void) {
  four doubled = squares + squares;
  long double sum = 1 + tiny;
  ++visits;
  printf("%d %Lg %d\n", doubled[3], sum - 1, visits);
}
