// Signed and unsigned quotients and remainders, with every combination of signs.
int main(void) {
  volatile int step = 977;
  unsigned sum = 0;
  for (int a = -50000; a < 50000; a += step)
    for (int b = -35; b < 40; b += 6) {
      sum = sum * 31 + a / b;
      sum = sum * 31 + a % b;
      sum = sum * 31 + (unsigned)a / (unsigned)b;
      sum = sum * 31 + (unsigned)a % (unsigned)b;
    }
  return sum % 251;
}
