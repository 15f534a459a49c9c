#include <stdio.h>

void fade(unsigned char *pixel);

int main(void) {
  for (int before = 0; before < 256; before++) {
    unsigned char pixel = before;
    fade(&pixel);
    printf("%d %d\n", before, pixel);
  }
  return 0;
}
