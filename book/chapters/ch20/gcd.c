int again(int a, int b);

int gcd(int a, int b) {
  if (b == 0)
    return a;
  __attribute__((musttail)) return again(b, a % b);
}
