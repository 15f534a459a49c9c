// A first program: a loop with a division in it, and a call to the C library.
#include <stdio.h>

static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

int main(int argc, char **argv) {
  const char *order = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? "big" : "little";
  printf("Hello from a %s-endian machine: gcd(2005, 1203) = %d\n", order, gcd(2004 + argc, 1203));
  return 0;
}
