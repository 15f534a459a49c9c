// Bytes and half words are spilled beside words.
// expect: correct on x86

unsigned narrow(unsigned x, unsigned y) {
  unsigned char a = x, b = y, c = x >> 8, d = y >> 8, e = x >> 16, f = y >> 16;
  unsigned short g = x, h = y, i = x + y, j = x - y;
  for (int round = 0; round < 100; ++round) {
    a += b ^ f, b -= c, c ^= d + a, d += e, e ^= f + b, f += x >> 3;
    g += h ^ j, h -= i, i ^= g + j, j += y >> 5;
    x = x * 5 + a + g, y = (y ^ x) + d + i;
  }
  return x + y + a + b + c + d + e + f + g + h + i + j;
}
