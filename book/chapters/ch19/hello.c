#include <stdio.h>

int main(void) {
  printf("Hello from a machine with %zu-bit pointers\n", 8 * sizeof(void *));
}
