__attribute__((noinline)) void handler(void) { __asm__(""); }

void run(void) { handler(); }
int is_handler(void (*function)(void)) { return function == handler; }
