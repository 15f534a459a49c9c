int again(int a, int b, int steps);

int gcd(int a, int b, int steps) {
  if (b == 0)
    return a;
  __attribute__((musttail)) return again(b, a % b, steps);
}

struct Big {
  int words[5];
};
int compare(struct Big x, struct Big y);

int swap(struct Big x, struct Big y) { __attribute__((musttail)) return compare(y, x); }
