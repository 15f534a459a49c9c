#include <stdio.h>

int main(void) { printf("%g\n", 2.5); }
