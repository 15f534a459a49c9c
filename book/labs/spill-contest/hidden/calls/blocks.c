// A call between runs of a busy inner loop.
// expect: cuts 45% on x86

static __attribute__((noinline)) unsigned rescale(unsigned x) {
  double y = (int)(x >> 12), z = (int)(x & 1023);
  return (int)((y + z) * (z + 2) / 1024 + (y - z) * (z + 3) / 2048);
}

unsigned blocks(unsigned x, unsigned y) {
  unsigned a = x, b = y, c = x ^ y, d = x + 9, e = y + 7, f = 3, g = 4, h = 5, i = 6;
  for (int block = 0; block < 20; ++block) {
    for (unsigned step = 0; step < 30 + (y & 7); ++step) {
      unsigned next = (a + (c ^ f)) * 5 + (i >> 7);
      a = b, b = c, c = d, d = e, e = f, f = g, g = h, h = i, i = next;
    }
    a ^= rescale(i);
  }
  return a + b + c + d + e + f + g + h + i;
}
