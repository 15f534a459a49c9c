unsigned reversed(unsigned x) {
  __asm__("bswap %0" : "+r"(x));
  return x;
}
