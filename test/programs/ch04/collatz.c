// Nested loops with a data-dependent branch: the steps of all Collatz sequences below a limit.
int main(void) {
  volatile unsigned limit = 1000;
  unsigned total = 0;
  for (unsigned start = 1; start < limit; start++) {
    unsigned steps = 0;
    for (unsigned n = start; n > 1; steps++) {
      if (n & 1)
        n = 3 * n + 1;
      else
        n >>= 1;
    }
    total += steps;
  }
  return total & 127;
}
