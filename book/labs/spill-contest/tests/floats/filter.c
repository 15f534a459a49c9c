// An integer filter with ten taps, whose output is averaged in floating point.
// expect: cuts 25% on x86

unsigned filter(unsigned seed) {
  unsigned a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0, j = 0;
  double mean = 0;
  for (int sample = 0; sample < 500; ++sample) {
    seed = seed * 1664525 + 1013904223;
    j = i, i = h, h = g, g = f, f = e, e = d, d = c, c = b, b = a, a = seed >> 20;
    int sum = a + 3 * b + 7 * c + 12 * d + 15 * e + 14 * f + 11 * g + 6 * h + 2 * i + j;
    mean += sum - mean / 2;
  }
  return (int)mean;
}
