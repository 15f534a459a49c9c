// Nested loops with a data-dependent branch: the longest Collatz sequence below a limit.
int main(void) {
  volatile unsigned limit = 1000;
  unsigned longest = 0;
  for (unsigned start = 1; start < limit; start++) {
    unsigned steps = 0;
    for (unsigned n = start; n > 1; steps++) {
      if (n & 1)
        n = 3 * n + 1;
      else
        n >>= 1;
    }
    if (steps > longest)
      longest = steps;
  }
  return longest;
}
