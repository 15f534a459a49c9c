#include <stdio.h>

int signed_word(int *record, int score);
int unsigned_word(int *record, int score);
signed char signed_byte(signed char *record, signed char score);

int main(void) {
  int scores[] = {3, 9, -1}, record = 5;
  for (int i = 0; i < 3; ++i) {
    int old = signed_word(&record, scores[i]);
    printf("signed %d %d\n", old, record);
  }
  unsigned_word(&record, -1);
  printf("unsigned %d\n", record);
  _Alignas(4) signed char bytes[] = {1, 2, 3, 4};
  signed_byte(bytes, 7);
  printf("bytes %d %d %d %d\n", bytes[0], bytes[1], bytes[2], bytes[3]);
}
