// Dense, sparse, narrow and falling-through switches.
#include "../support.h"

OPAQUE void dense(int x) {
  switch (x) {
  case -3: note(1); break;
  case -2: note(x * 5);
  case -1: report("fell through"); break;
  case 0: case 2: case 4: note(nextRandom()); break;
  case 1: note(7), note(8); break;
  case 5: return;
  case 6: note(~x); break;
  case 8: note(nextRandom() >> 3); break;
  default: note(99);
  }
  note(x);
}

OPAQUE void sparse(unsigned x) {
  switch (x) {
  case 0: note(1); break;
  case 100 ... 140: note(x); break;
  case 32768: report("32768"); break;
  case 0x7fffffff: note(2), note(3); break;
  case 0x80000000: note(nextRandom()); break;
  case 0xffffffff: report("all ones"); break;
  }
}

OPAQUE void narrow(signed char c) {
  switch (c) {
  case -128: report("lowest"); break;
  case -1: note(nextRandom());
  case ' ': case '\t': case '\n': case '\r': note(1); break;
  case '0' ... '9': note(c), note(c); break;
  case 127: report("highest"); break;
  }
}

// The cases jump into the middle of a loop.
OPAQUE void unrolled(int count) {
  int turns = (count + 3) / 4;
  switch (count % 4) {
  case 0: do { note(turns);
  case 3:      note(3);
  case 2:      note(2);
  case 1:      note(1);
          } while (--turns > 0);
  }
}

int main(void) {
  for (int x = -200; x < 200; x++) {
    dense(x), narrow(x), unrolled(x + 201);
    sparse(x), sparse(x + 32768), sparse(x + 0x80000000u);
  }
  report("switches");
}
