// expect: works
#include <stdarg.h>
#include <stdio.h>

__attribute__((noinline)) double total(const char *kinds, ...) {
  va_list list;
  va_start(list, kinds);
  double sum = 0;
  for (; *kinds; ++kinds)
    sum = sum * 2 + (*kinds == 'i'   ? va_arg(list, int)
                     : *kinds == 'd' ? va_arg(list, double)
                                     : (double)va_arg(list, long double));
  va_end(list);
  return sum;
}

__attribute__((noinline)) void say(int a, int b, int c, int d, int e, int f, int g, int h,
                                   const char *format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

int main(void) {
  double sum = total("idLiididL", 1, 2.5, 3.25L, -4, 5, 6.5, 7, 8.5, 9.75L);
  say(1, 2, 3, 4, 5, 6, 7, 8, "%s %.2f\n", "total", sum);
  return 0;
}
