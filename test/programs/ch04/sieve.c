// An array in the frame, indexed by a variable: counts the primes below 1000.
int main(void) {
  volatile int limit = 1000;
  int factor[1000];
  for (int n = 0; n < limit; n++)
    factor[n] = n;
  int primes = 0;
  for (int n = 2; n < limit; n++) {
    if (factor[n] != n)
      continue;
    primes++;
    for (int multiple = n * n; multiple < limit; multiple += n)
      factor[multiple] = n;
  }
  return primes;
}
