// Conditional branches, forward and backward, over more than the 32 KiB that PowerPC's can span.
#include "../support.h"

volatile unsigned cell;
#define FOUR(code) code code code code
#define LONG_RUN FOUR(FOUR(FOUR(FOUR(FOUR(cell = cell * 0x10dcd + 0x12345; cell ^= 0x54321;)))))

OPAQUE void spans(int turns, double limit) {
  do {
    if (turns % 3 != 0 && turns < limit) {
      LONG_RUN
    }
    note(cell);
  } while (--turns > 0);
}

int main(void) {
  spans(10, 7.5);
  report("far branches");
}
