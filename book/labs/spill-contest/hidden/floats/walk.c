// A generator with nine words of state drives a walk in floating point.
// expect: cuts 60% on x86

unsigned walk(unsigned x, unsigned y) {
  unsigned a = x, b = y, c = x + y, d = x - y, e = x * 3, f = y * 5, g = ~x, h = ~y, i = 1;
  double position = 0;
  for (int step = 0; step < 400; ++step) {
    unsigned next = (a ^ a << 11) + (e >> 3) + (i ^ i >> 19);
    a = b, b = c, c = d, d = e, e = f, f = g, g = h, h = i, i = next;
    position += (int)(next >> 20);
  }
  return (int)position + a + b + c + d + f + g + h;
}
