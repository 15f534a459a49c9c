// 64-bit arithmetic: the Miller-Rabin test, with Montgomery multiplication.
#include "workload.h"

typedef unsigned long long Wide;

static Wide highProduct(Wide a, Wide b) {
  Wide low = (a & 0xffffffff) * (b & 0xffffffff);
  Wide first = (a >> 32) * (b & 0xffffffff) + (low >> 32);
  Wide second = (a & 0xffffffff) * (b >> 32) + (first & 0xffffffff);
  return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

static Wide multiply(Wide a, Wide b, Wide modulus, Wide inverse) {
  Wide high = highProduct(a, b), correction = highProduct(a * b * inverse, modulus);
  return high < correction ? high - correction + modulus : high - correction;
}

static int isProbablyPrime(Wide n) {
  Wide inverse = n, one = -n % n, odd = n - 1;
  for (int step = 0; step < 5; step++)
    inverse *= 2 - n * inverse;
  int twos = 0;
  for (; odd % 2 == 0; odd /= 2)
    twos++;
  Wide power = one;
  for (Wide base = 2 * one % n; odd; odd >>= 1, base = multiply(base, base, n, inverse))
    if (odd & 1)
      power = multiply(power, base, n, inverse);
  if (power == one)
    return 1;
  while (power != n - one && --twos > 0)
    power = multiply(power, power, n, inverse);
  return power == n - one;
}

static unsigned work(void) {
  Wide start = (Wide)nextRandom() << 38 | 1ULL << 40 | 1;
  unsigned sum = 0;
  for (unsigned offset = 0; offset < 30000; offset += 2)
    if (isProbablyPrime(start + offset))
      sum += offset;
  return sum;
}
