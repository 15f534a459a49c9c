#include <stdio.h>

int sixteen(int *, int), four(int *, int), six(short *, int), bits(int *, int);

int main(void) {
  int words[16], wrong = 0;
  short halves[16];
  for (int i = 0; i < 16; ++i)
    halves[i] = words[i] = 100 + i;
  for (int i = 0; i < 16; ++i) {
    wrong += sixteen(words, i) != 100 + i;
    wrong += i < 4 && four(words, i) != 100 + i;
    wrong += i < 6 && six(halves, i) != 100 + i;
    wrong += i < 8 && bits(words, i) != i % 2;
  }
  // These may give anything, but must return.
  for (unsigned i = 1; i < 64; ++i) {
    sixteen(words, i << 24);
    sixteen(words, -(i << 24));
  }
  printf("%d wrong\n", wrong);
}
