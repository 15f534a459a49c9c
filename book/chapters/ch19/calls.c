#include <stdarg.h>

struct Sample {
  long time;
  double value;
};
double value_of(struct Sample sample) { return sample.value; }

long last(long a, long b, long c, long d, long e, __int128 wide, long f) { return wide + f; }

void say_list(const char *format, va_list list);
void say(const char *format, ...) {
  va_list list;
  va_start(list, format);
  say_list(format, list);
  va_end(list);
}
