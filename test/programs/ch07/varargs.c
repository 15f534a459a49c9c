// Variadic functions, with enough of each kind of argument to overflow its registers.
#include "../wide.h"
#include <stdarg.h>

OPAQUE void consume(const char *kinds, va_list list) {
  for (; *kinds; kinds++) {
    if (*kinds == 'i')
      note(va_arg(list, int));
    else if (*kinds == 'l')
      noteWide(va_arg(list, long long));
    else if (*kinds == 'd')
      noteReal(va_arg(list, double));
    else
      note(*va_arg(list, char *));
  }
}

OPAQUE void twice(const char *kinds, ...) {
  va_list list, copy;
  va_start(list, kinds);
  va_copy(copy, list);
  consume(kinds, list);
  consume(kinds, copy);
  va_end(copy);
  va_end(list);
  report(kinds);
}

OPAQUE void afterMany(double a, int b, long long c, float d, int e, int f, int g, int h, int i,
                      const char *format, ...) {
  va_list list;
  va_start(list, format);
  printf("%g %d %lld %g %d %d %d %d %d: ", a, b, c, d, e, f, g, h, i);
  vprintf(format, list);
  va_end(list);
}

int main(void) {
  twice("");
  twice("iiiiiiiiiii", 1, 2, 3, 4, 5, 6, 7, 8, (signed char)-9, (short)-10, 11);
  twice("lilillil", 1LL << 40, 2, -3LL, 4, 5LL << 33, 6LL, 7, -8LL);
  twice("iiiiiili", 1, 2, 3, 4, 5, 6, 7LL << 32, 8);
  twice("ddddddddddid", 1.0, 2.5f, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11, 12.0);
  twice("sdlisdlisdli", "a", 1.5, 2LL, 3, "b", 4.5, 5LL, 6, "c", 7.5, 8LL, 9);
  afterMany(1.5, 2, 3, 4.5f, 5, 6, 7, 8, 9, "%d %g %lld %s\n", 10, 11.5, 12LL << 32, "end");
}
