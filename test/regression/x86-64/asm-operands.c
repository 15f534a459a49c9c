// Inline assembly has sixteen registers of each kind, and four names for each. gcc's own build is
// the check on the test.
// RUN: dagwood-cc --target=x86-64 -O0 %s --run && dagwood-cc --target=x86-64 -O2 -fPIC %s --run
// RUN: x86_64-linux-gnu-gcc -O2 -c %s -o %t.o && dagwood-cc --target=x86-64 %t.o --run
volatile long one = 1;
long global = 40;

__attribute__((noinline)) long thirteen(void) {
  long sum = one;
  asm("add %1,%0; add %2,%0; add %3,%0; add %4,%0; add %5,%0; add %6,%0; add %7,%0; add %8,%0;"
      "add %9,%0; add %10,%0; add %11,%0; add %12,%0"
      : "+&r"(sum)
      : "r"(one << 1), "r"(one << 2), "r"(one << 3), "r"(one << 4), "r"(one << 5), "r"(one << 6),
        "r"(one << 7), "r"(one << 8), "r"(one << 9), "r"(one << 10), "r"(one << 11), "r"(one << 40));
  return sum;
}

__attribute__((noinline)) long parts(long x) {
  register long named asm("r10") = x;
  asm("incb %b0; incw %w0; rolq $32, %q0; incl %k1" : "+r"(named), "+S"(x) : : "r12", "xmm9");
  asm("xchgb %h0, %b0" : "+Q"(x));
  return named + x;
}

__attribute__((noinline)) unsigned __int128 product(unsigned long x, unsigned long y) {
  unsigned __int128 whole;
  asm("mulq %2" : "=A"(whole) : "a"(x), "rm"(y));
  return whole;
}

int main(void) {
  long copy;
  double twice = one;
  asm("addq %2, %1; movq %1, %0" : "=r"(copy), "+m"(global) : "e"(-2));
  asm("addsd %0, %0" : "+x"(twice) : : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7");
  return (thirteen() != (1L << 40) + 4095) + 2 * (parts(one) != (3L << 32) + 512) +
         4 * (product(-one, 4) >> 64 != 3) + 8 * (copy != 38 || global != 38 || twice != 2);
}
