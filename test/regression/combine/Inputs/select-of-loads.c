#include <assert.h>
#include <stdint.h>

int words(int, int *, int *), both_chains(int, int *, int *), other_chain(int, int *, int *);
int other_extension(int, int8_t *, int8_t *), condition_follows_chain(int *, int *, int *);
double doubles(int, double *, double *);

int main(void) {
  int p = 1, q = 2;
  assert(words(-1, &p, &q) == 1 && words(1, &p, &q) == 2);
  assert(both_chains(1, &p, &q) == 2 && q == 0);
  assert(other_chain(1, &p, &p) == 0);
  p = 1, q = 2;
  assert(condition_follows_chain(&p, &p, &q) == 1);
  int8_t byte = -1;
  assert(other_extension(-1, &byte, &byte) == -1 && other_extension(1, &byte, &byte) == 255);
  double half = 0.5, quarter = 0.25;
  assert(doubles(-1, &half, &quarter) == 0.5 && doubles(1, &half, &quarter) == 0.25);
}
