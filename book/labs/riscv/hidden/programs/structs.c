// Small structs travel in registers of both kinds, and large ones by address.
// expect: works with -O0
#include <stdio.h>

struct Mixed {
  float x;
  int n;
};
struct Pair {
  double x, y;
};
struct Large {
  long items[5];
};
struct Pair theirs(struct Mixed mixed, struct Pair pair, struct Large large);
struct Large ours(struct Pair pair, struct Mixed mixed);

#ifdef PARTNER
struct Pair theirs(struct Mixed mixed, struct Pair pair, struct Large large) {
  struct Large back = ours(pair, mixed);
  return (struct Pair){back.items[0] + large.items[4], back.items[4] * pair.y};
}
#else
struct Large ours(struct Pair pair, struct Mixed mixed) {
  return (struct Large){{pair.x * 10, 0, 0, 0, mixed.x * mixed.n}};
}

int main(void) {
  struct Pair pair =
      theirs((struct Mixed){1.5f, -4}, (struct Pair){2.5, 0.25}, (struct Large){{1, 2, 3, 4, 5}});
  printf("%g %g\n", pair.x, pair.y);
  return 0;
}
#endif
