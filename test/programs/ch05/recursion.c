// Values that live across calls: deep, double and mutual recursion.
#include "../support.h"

OPAQUE int ackermann(int m, int n) {
  if (m == 0)
    return n + 1;
  return ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
}

OPAQUE void hanoi(int disks, int from, int to, int spare) {
  if (disks == 0)
    return;
  hanoi(disks - 1, from, spare, to);
  note(disks * 16 + from * 4 + to);
  hanoi(disks - 1, spare, to, from);
}

int male(int n);
OPAQUE int female(int n) { return n == 0 ? 1 : n - male(female(n - 1)); }
OPAQUE int male(int n) { return n == 0 ? 0 : n - female(male(n - 1)); }

OPAQUE int queens(unsigned all, unsigned columns, unsigned left, unsigned right) {
  if (columns == all)
    return 1;
  int solutions = 0;
  for (unsigned free = all & ~(columns | left | right); free; free &= free - 1) {
    unsigned bit = free & -free;
    solutions += queens(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return solutions;
}

int main(void) {
  printf("%d %d %d %d\n", ackermann(2, 300), female(30), male(30), queens(255, 0, 0, 0));
  hanoi(10, 0, 1, 2);
  report("hanoi");
}
