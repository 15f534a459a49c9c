#include <assert.h>
#include <stdint.h>

int sign(int8_t *), zero(int8_t *), three_bytes(int8_t *);

int main(void) {
  int8_t a = -3, b = -3, c = -3;
  assert(sign(&a) == 0xfffe && zero(&b) == 0xfe && three_bytes(&c) == 0xfffffe);
  assert(a == 0 && b == 0 && c == 0);
}
