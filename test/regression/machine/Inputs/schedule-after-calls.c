#include <assert.h>
#include <stdint.h>

int divide_later(int, int);

static int calls;
void elsewhere(void) { ++calls; }

int main(void) { assert(divide_later(100, 7) == (114 ^ 7) && calls == 1); }
