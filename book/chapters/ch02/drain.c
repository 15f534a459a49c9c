int drain(int *p, int *q) {
  int before = *p + *q;
  *p = 0;
  return before - *q;
}
