#include <assert.h>
#include <stdint.h>

void number_rows(int (*)[25], int), squares(int (*)[3], int), wrapping(int (*)[3], int);

static int wide[5][25], narrow[300][3];

int main(void) {
  number_rows(wide, 4);
  assert(wide[1][0] == 1 && wide[3][0] == 3 && wide[4][0] == 0);
  squares(narrow, 4);
  assert(narrow[4][0] == 2 && narrow[9][0] == 3 && narrow[2][0] == 0);
  wrapping(narrow, 300);
  assert(narrow[1][0] == 257 && narrow[255][0] == 255 && narrow[257][0] == 0);
}
