// What the test programs share. All of it is 32-bit arithmetic, which chapter 5 can compile.
#pragma once
#include <stdio.h>

// Keeps a function out of the optimiser's sight, so that the back end gets to compile it.
#define OPAQUE __attribute__((noinline, weak))
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static unsigned randomState = 2005, digest;

OPAQUE unsigned nextRandom(void) {
  randomState ^= randomState << 13;
  randomState ^= randomState >> 17;
  return randomState ^= randomState << 5;
}

// Folds a value into the digest. Every bit of every value counts, and so does their order.
OPAQUE void note(unsigned value) {
  digest = (digest ^ value) * 0x9e3779b1u + 1;
  digest ^= digest >> 15;
}

// Prints the digest under a name, so that the first wrong line says what went wrong.
OPAQUE void report(const char *name) {
  printf("%s: %08x\n", name, digest);
  digest = 0;
}
