// Initialised, zeroed, constant and local static data, and data that points at other data.
#include "../support.h"

struct Node {
  int value;
  struct Node *next;
};

extern struct Node ring[3];
struct Node ring[3] = {{10, &ring[2]}, {20, &ring[0]}, {30, &ring[1]}};
const int squares[] = {0, 1, 4, 9, 16, 25};
const int *middle = &squares[3];
int sparse[50] = {[7] = 7, [49] = -49};
int large[40000];
int grid[5][7];
const char *names[] = {"zero", "a \"quoted\" \\ name", "tab\tand\001control", "caf\xc3\xa9"};

OPAQUE int ticket(void) {
  static int next = 100;
  return next++;
}

int main(void) {
  struct Node *node = ring;
  for (int step = 0; step < 5; step++, node = node->next)
    printf("%d %d\n", node->value, ticket());
  large[39999] = middle[-1];
  large[8192] = middle[2];
  // Bounds that clang knew would let it divide in 8 and 16 bits, which comes later.
  volatile int length = COUNT(large), cells = 35;
  for (int index = 0; index < length; index++)
    note(large[index] + sparse[index % 50]);
  for (int index = 0; index < cells; index++)
    grid[index % 5][index % 7] = index;
  for (int row = 0; row < 5; row++)
    note(grid[row][6 - row]);
  report("arrays");
  for (int index = 0; index < COUNT(names); index++)
    puts(names[index]);
}
