// Arguments that overflow the registers, change places between calls, and go through pointers.
#include "../support.h"

OPAQUE int twelve(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, int k,
                  int l) {
  printf("%d %d %d %d %d %d %d %d %d %d %d %d\n", a, b, c, d, e, f, g, h, i, j, k, l);
  return a - l;
}

OPAQUE int reversed(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, int k,
                    int l) {
  return twelve(l, k, j, i, h, g, f, e, d, c, b, a);
}

OPAQUE int subtract(int a, int b) { return a - b; }
OPAQUE int swapped(int a, int b) { return subtract(b, a); }
OPAQUE void increment(int *counter) { ++*counter; }
int (*operations[])(int, int) = {subtract, swapped};

int main(void) {
  int counter = reversed(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
  increment(&counter);
  twelve(subtract(9, 2), counter, swapped(9, 2), 0, -1, 32767, 32768, -32768, -32769, 65536,
         subtract(subtract(1, 2), swapped(3, 5)), 0x12348765);
  for (int index = 0; index < COUNT(operations); index++)
    printf("%d\n", operations[index](100, counter));
}
