#include <stdio.h>

void handler(void);
int is_handler(void (*function)(void));

int main(void) { puts(is_handler(handler) ? "same" : "different"); }
