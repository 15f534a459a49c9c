#include <assert.h>
#include <stdint.h>

void same_width(int *), wider_second(int *), narrower_second(uint8_t *);
int read_between(int *, int *);

int main(void) {
  int cell = 0;
  same_width(&cell);
  assert(cell == 2);
  cell = -1;
  wider_second(&cell);
  assert(cell == 2);
  _Alignas(int) uint8_t bytes[4] = {0};
  narrower_second(bytes);
  assert(bytes[0] == 2 && bytes[1] == 255 && bytes[3] == 255);
  assert(read_between(&cell, &cell) == 1 && cell == 2);
}
