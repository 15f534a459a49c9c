long small(long x) { return x + 1000000; }
long large(long x) { return x + 0x80000000; }
long huge(long x) { return x + 0x123456789; }

unsigned long low_half(unsigned long x) { return (unsigned)x; }
unsigned long sum(unsigned x, unsigned y) { return x + y; }
