#include <stdio.h>

typedef unsigned long long Wide;

Wide quotient(unsigned, unsigned), rest(unsigned, unsigned);
Wide longDividend(Wide, unsigned), longDivisor(unsigned, Wide);
long long signedQuotient(int, int);

int main(void) {
  printf("quotient: %llu\n", quotient(4000000000, 1));
  printf("rest: %llu\n", rest(4000000009, 10));
  printf("long dividend: %llu\n", longDividend(50000000000, 5));
  printf("long divisor: %llu\n", longDivisor(100, 0x100000007));
  printf("signed: %lld\n", signedQuotient(-2147483647 - 1, -1));
  return 0;
}
