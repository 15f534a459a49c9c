// Values that live across a call are in saved registers.
// expect: works
#include <stdio.h>

static long moves;

__attribute__((noinline)) static int hanoi(int discs, int from, int to, int spare) {
  if (discs == 0)
    return 0;
  int before = hanoi(discs - 1, from, spare, to);
  moves += from * 3 + to;
  return (before ^ hanoi(discs - 1, spare, to, from)) + discs;
}

int (*volatile solve)(int, int, int, int) = hanoi;

int main(void) {
  int result = solve(10, 0, 1, 2);
  printf("%d %ld\n", result, moves);
  return 0;
}
