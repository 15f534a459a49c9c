// Locals, spill slots, arguments and fields farther away than a 16-bit displacement reaches.
#include "../wide.h"

struct Far {
  char padding[70000];
  short half;
  long long wide;
  double real;
} far;

OPAQUE void touch(void *memory, int size) {
  for (int offset = 0; offset < size; offset++)
    ((char *)memory)[offset] = offset % 61;
}

OPAQUE void fields(struct Far *p) {
  noteWide(p->wide += p->half);
  noteReal(p->real = p->half * 0.5);
}

OPAQUE void byValue(struct Far copy, int after) { fields(&copy), note(after); }

#define TEN(do, p) do(p##0) do(p##1) do(p##2) do(p##3) do(p##4) \
                   do(p##5) do(p##6) do(p##7) do(p##8) do(p##9)
#define ALL(do) TEN(do, a) TEN(do, b) TEN(do, c)
#define DRAW(v) unsigned v = nextRandom(); double v##Real = v;
#define NOTE(v) note(v + low[v % 9000] + high[8999]), noteReal(v##Real);

OPAQUE void frame(int a, int b, int c, int d, int e, int f, int g, int h, int i, long long j) {
  int low[9000];
  struct Far local;
  int high[9000];
  ALL(DRAW)
  touch(low, sizeof low), touch(&local, sizeof local), touch(high, sizeof high);
  local.half = i, local.wide = j;
  fields(&local);
  ALL(NOTE)
  note(a + b + c + d + e + f + g + h + i), noteWide(j + local.wide);
}

int main(void) {
  frame(1, 2, 3, 4, 5, 6, 7, 8, 9, 10LL << 32);
  report("frame");
  far.half = -3;
  byValue(far, 4), fields(&far);
  report("fields");
}
