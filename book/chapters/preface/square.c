unsigned square(unsigned x) { return x * x + 1; }
