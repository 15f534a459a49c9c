#include <stdio.h>

_Bool less(signed char a, signed char b, signed char c, signed char d);

int main(void) { printf("%d %d\n", less(1, 2, 3, 4), less(100, 100, 0, 0)); }
