// Rounds in the manner of ChaCha: sixteen words are live throughout.
// expect: cuts 20% on x86

#define ROTATE(x, n) ((x) << (n) | (x) >> (32 - (n)))
#define STEP(a, b, d, n) (a += b, d ^= a, d = ROTATE(d, n))
#define QUARTER(a, b, c, d)                                                                        \
  (STEP(a, b, d, 16), STEP(c, d, b, 12), STEP(a, b, d, 8), STEP(c, d, b, 7))

unsigned chacha(unsigned key, unsigned nonce) {
  unsigned a = key, b = key + 1, c = key + 2, d = key + 3, e = nonce, f = nonce + 1, g = nonce + 2;
  unsigned h = nonce + 3, i = 1, j = 2, k = 3, l = 4, m = 5, n = 6, o = 7, p = 8;
  for (int round = 0; round < 200; ++round) {
    QUARTER(a, e, i, m), QUARTER(b, f, j, n), QUARTER(c, g, k, o), QUARTER(d, h, l, p);
    QUARTER(a, f, k, p), QUARTER(b, g, l, m), QUARTER(c, h, i, n), QUARTER(d, e, j, o);
  }
  return a ^ b ^ c ^ d ^ e ^ f ^ g ^ h ^ i ^ j ^ k ^ l ^ m ^ n ^ o ^ p;
}
