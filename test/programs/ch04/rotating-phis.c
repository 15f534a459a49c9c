// Variables that trade places on every turn of a loop: their phis must be copied all at once.
int main(void) {
  volatile int turns = 37;
  unsigned a = 1, b = 2, c = 3, x = 40, y = 50, previous = 0, current = 1;
  for (int turn = 0; turn < turns; turn++) {
    unsigned first = a, left = x, next = previous + current;
    a = b, b = c, c = first;
    x = y, y = left;
    previous = current, current = next;
  }
  return (a + 4 * b + 16 * c + x - 2 * y + previous) % 251;
}
