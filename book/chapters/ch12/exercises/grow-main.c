#include <stdio.h>

unsigned grow(unsigned n, unsigned limit);

int main(void) { printf("%u %u %u\n", grow(3, 100), grow(1, 64), grow(7, 8)); }
