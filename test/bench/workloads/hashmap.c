// stb: open-addressed hash maps with integer and string keys.
#include "workload.h"
#define STB_DS_IMPLEMENTATION
#include <stb/stb_ds.h>

static unsigned work(void) {
  struct { unsigned key, value; } *numbers = 0;
  struct { char *key; unsigned value; } *words = 0;
  sh_new_arena(words);
  unsigned sum = 0;
  for (int step = 0; step < 120000; step++) {
    unsigned key = nextRandom() % 20000;
    char word[] = {'a' + key % 26, 'a' + key / 26 % 26, 'a' + key / 676 % 8, 'n', 'g', 0};
    unsigned seen = hmget(numbers, key) + shget(words, word);
    sum += seen;
    if (step % 4 == 0)
      hmdel(numbers, key);
    else
      hmput(numbers, key, seen + 1);
    shput(words, word, step);
  }
  hmfree(numbers);
  shfree(words);
  return sum;
}
