// A busy loop that now and then calls a function which uses SSE registers.
// expect: cuts 60% on x86

static __attribute__((noinline)) unsigned rescale(unsigned x) {
  double y = (int)(x >> 12), z = (int)(x & 1023);
  return (int)((y + z) * (z + 2) / 1024 + (y - z) * (z + 3) / 2048);
}

unsigned reseed(unsigned x, unsigned y) {
  unsigned a = x, b = y, c = x + y, d = x - y, e = x * 3, f = y * 5, g = ~x, h = ~y, i = 1, j = 2;
  for (int step = 0; step < 600; ++step) {
    unsigned next = (a ^ a << 7) + (d >> 5) + (j ^ j >> 13);
    if (__builtin_expect(step % 64 == 63, 0))
      next += rescale(next);
    a = b, b = c, c = d, d = e, e = f, f = g, g = h, h = i, i = j, j = next;
  }
  return a + b + c + d + e + f + g + h + i + j;
}
