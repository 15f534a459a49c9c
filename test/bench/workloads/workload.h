// A workload defines `work`, one round of it, which returns a checksum. The one argument of the
// program is the number of rounds.
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static unsigned randomState = 1;
static unsigned nextRandom(void) { return (randomState = randomState * 1664525 + 1013904223) >> 8; }

static unsigned work(void);

int main(int argc, char **argv) {
  unsigned checksum = 0;
  for (int rounds = argc > 1 ? atoi(argv[1]) : 1; rounds > 0; rounds--)
    checksum = checksum * 31 + work();
  printf("%08x\n", checksum);
}
