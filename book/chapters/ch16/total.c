void add(long double *total, long double *x) {
  *total += *x;
}
