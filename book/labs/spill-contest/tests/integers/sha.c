// Rounds in the manner of SHA-256: eight words take turns.
// expect: cuts 40% on x86

#define ROTATE(x, n) ((x) >> (n) | (x) << (32 - (n)))

unsigned sha(unsigned word, unsigned seed) {
  unsigned a = seed, b = seed * 3, c = seed * 5, d = seed * 7, e = 11, f = 13, g = 17, h = 19;
  for (int round = 0; round < 500; ++round) {
    unsigned first =
        h + (ROTATE(e, 6) ^ ROTATE(e, 11) ^ ROTATE(e, 25)) + ((e & f) ^ (~e & g)) + word;
    unsigned second =
        (ROTATE(a, 2) ^ ROTATE(a, 13) ^ ROTATE(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g, g = f, f = e, e = d + first, d = c, c = b, b = a, a = first + second;
    word = word * 69069 + 1;
  }
  return a ^ b ^ c ^ d ^ e ^ f ^ g ^ h;
}
