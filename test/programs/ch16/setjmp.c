// Values that are set before setjmp must survive the work done before longjmp.
#include "../wide.h"
#include <setjmp.h>

jmp_buf *handler;

OPAQUE void descend(int depth) {
  if (depth == 0)
    longjmp(*handler, 1 + nextRandom() % 5);
  descend(depth - 1);
  note(depth);
}

#define EIGHT(do, p) do(p##0) do(p##1) do(p##2) do(p##3) do(p##4) do(p##5) do(p##6) do(p##7)
#define MANY(do, p) EIGHT(do, p##a) EIGHT(do, p##b) EIGHT(do, p##c)
#define DRAW(v) unsigned v = nextRandom();
#define NOTE(v) note(v);

OPAQUE void guarded(int nesting) {
  jmp_buf here, *outer = handler;
  volatile int attempts = 0;
  double kept = nextRandom() / 7.0;
  MANY(DRAW, before)
  handler = &here;
  if (setjmp(here) == 0) {
    // Nothing from before is live on this path, so these would like to have its spill slots.
    MANY(DRAW, after)
    attempts++;
    if (nesting > 0)
      guarded(nesting - 1);
    MANY(NOTE, after)
    descend(10);
    __builtin_unreachable();
  }
  MANY(NOTE, before)
  noteReal(kept), note(attempts);
  handler = outer;
}

int main(void) {
  guarded(3);
  report("setjmp");
}
