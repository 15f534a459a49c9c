#include <assert.h>
#include <stdint.h>

int64_t divide(int64_t, int64_t), among_calls(int64_t, int64_t);
double float_remainder(double, double);
void result_stored_late(int64_t, int64_t, int64_t *, int64_t *);

int64_t twice(int64_t x) { return 2 * x; }

int main(void) {
  assert(divide(-70000000001, 7) == -10000000000 && float_remainder(7.5, 2) == 1.5);
  assert(among_calls(70000000001, 7) == 20000000000 % 7);
  int64_t both, quotient;
  result_stored_late(70000000003, 7, &both, &quotient);
  assert(both == 10000000003 && quotient == 10000000000);
}
