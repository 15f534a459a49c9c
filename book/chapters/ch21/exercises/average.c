void average(unsigned char *restrict out, const unsigned char *a, const unsigned char *b) {
  for (int i = 0; i < 16; ++i)
    out[i] = (a[i] + b[i] + 1) >> 1;
}
