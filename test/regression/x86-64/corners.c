// Symbols in inline assembly, types past 4 GiB, a vector of three doubles and a kernel's canary.
// RUN: clang --target=x86_64-linux-gnu -O1 -DPEER -c %s -o %t.o
// RUN: for level in -O0 -O2; do dagwood-cc --target=x86-64 $level %s %t.o --run || exit 1; done
// RUN: dagwood-cc --target=x86-64 -fno-pic -mcmodel=kernel -fstack-protector-all -S %s -o %t.s
// RUN: grep %%gs:40 %t.s && not grep GOT %t.s
typedef double Three __attribute__((ext_vector_type(3)));
Three ours(double), theirs(double);

#ifdef PEER
Three theirs(double x) { return ours(x) * 2; }
#else
Three ours(double x) { return (Three){x, x + 1, x + 2}; }

static int counter = 5;
extern void *const recorded[2];
volatile long row = 3;

int main(void) {
  asm(".pushsection .data; recorded: .quad %P0, %P1; .popsection" : : "X"(main), "m"(counter) : "ymm3");
  int (*rows)[1UL << 32] = 0;
  Three three = theirs(1);
  return (recorded[0] != main || recorded[1] != &counter) + 2 * ((long)&rows[row] != 3L << 34) +
         4 * (three.x != 2 || three.y != 4 || three.z != 6);
}
#endif
