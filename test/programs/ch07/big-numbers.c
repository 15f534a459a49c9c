// Chains of carries: long multiplication, long division and modular powers.
#include "../wide.h"

typedef unsigned long long Wide;
unsigned limbs[40] = {1};

OPAQUE void multiply(unsigned factor) {
  Wide carry = 0;
  for (int index = 0; index < COUNT(limbs); index++) {
    carry += (Wide)limbs[index] * factor;
    limbs[index] = carry;
    carry >>= 32;
  }
}

OPAQUE unsigned divide(unsigned divisor) {
  Wide rest = 0;
  for (int index = COUNT(limbs) - 1; index >= 0; index--) {
    rest = rest << 32 | limbs[index];
    limbs[index] = rest / divisor;
    rest %= divisor;
  }
  return rest;
}

OPAQUE void addTo(unsigned *sum, const unsigned *addend, int count) {
  unsigned carry = 0;
  for (int index = 0; index < count; index++) {
    unsigned partial = sum[index] + addend[index], total = partial + carry;
    carry = (partial < addend[index]) + (total < partial);
    sum[index] = total;
  }
}

static Wide multiplyModulo(Wide a, Wide b, Wide modulus) {
  Wide product = 0;
  for (; b; b >>= 1, a = a >= modulus - a ? a - (modulus - a) : a + a)
    if (b & 1)
      product = product >= modulus - a ? product - (modulus - a) : product + a;
  return product;
}

OPAQUE Wide power(Wide base, Wide exponent, Wide modulus) {
  Wide result = 1;
  for (; exponent; exponent >>= 1, base = multiplyModulo(base, base, modulus))
    if (exponent & 1)
      result = multiplyModulo(result, base, modulus);
  return result;
}

int main(void) {
  for (unsigned n = 2; n <= 150; n++)
    multiply(n);
  addTo(limbs, limbs, COUNT(limbs));
  for (int group = 0; group < 30; group++)
    printf("%09u\n", divide(1000000000));
  printf("%llu %llx\n", power(3, -60ULL, -59ULL), power(0x123456789, 987654321987, -1ULL));
}
