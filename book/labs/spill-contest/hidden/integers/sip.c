// Rounds in the manner of SipHash: four 64-bit words.
// expect: cuts 30% on x86

#define ROTATE(x, n) ((x) << (n) | (x) >> (64 - (n)))

unsigned long long sip(unsigned long long key, unsigned long long message) {
  unsigned long long a = key, b = key * 3, c = ~key, d = message;
  for (int round = 0; round < 300; ++round) {
    a += b, b = ROTATE(b, 13) ^ a, a = ROTATE(a, 32);
    c += d, d = ROTATE(d, 16) ^ c;
    a += d, d = ROTATE(d, 21) ^ a;
    c += b, b = ROTATE(b, 17) ^ c, c = ROTATE(c, 32);
  }
  return a ^ b ^ c ^ d;
}
