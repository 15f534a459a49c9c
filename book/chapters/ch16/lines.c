int scale(int *p, int k) {
  int x = *p;
  int y = k + 1;
  return x * y;
}
