#include <stdio.h>

int max(int a, int b);

int main(void) { printf("%d %d %d\n", max(3, 8), max(8, 3), max(-1, 1)); }
