#include <assert.h>
#include <stdint.h>

void store_twice(double, double *, double *), call_between(double, double *, double *);

void elsewhere(void) {}

int main(void) {
  double p, q;
  store_twice(1.25, &p, &q);
  assert(p == 2.5 && q == 2.5);
  call_between(2, &p, &q);
  assert(p == 4 && q == 4);
}
