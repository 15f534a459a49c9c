#include <assert.h>
#include <stdint.h>

int word(int *, int), signed_byte(char *, int), unsigned_half(short *, int);
int other_width(int *, int), store_between(int *, int *);
float other_type(int *, int);

int main(void) {
  int cell, other;
  short half;
  char byte;
  assert(word(&cell, 7) == 7 && cell == 7);
  assert(signed_byte(&byte, 21) == (int8_t)441);
  assert(unsigned_half(&half, 1000) == (uint16_t)1000000);
  int first = other_width(&cell, 0x11223344);
  assert(first == *(uint8_t *)&cell);
  assert(other_type(&cell, 0x3fc00000) == 1.5f);
  assert(store_between(&cell, &cell) == 2 && store_between(&cell, &other) == 1);
}
