#include <stdio.h>

void fade(unsigned char *pixel);

int main(void) {
  unsigned char pixels[] = {0, 60, 200};
  for (int i = 0; i < 3; i++) {
    int before = pixels[i];
    fade(&pixels[i]);
    printf("%d fades to %d\n", before, pixels[i]);
  }
  return 0;
}
