// A call in the last place is a jump, and an array may have any size.
// expect: works
#include <stdio.h>
#include <string.h>

__attribute__((noinline)) int report(const char *text) { return puts(text); }

__attribute__((noinline)) void stars(int count) {
  char line[count + 1];
  memset(line, '*', count);
  line[count] = 0;
  report(line);
}

int main(void) {
  for (volatile int count = 1; count < 70; count += 17)
    stars(count);
  return 0;
}
