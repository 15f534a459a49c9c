long scale(long a, long b) { return (a + 5) * b - a; }

unsigned long widen(unsigned a, unsigned b) { return a + b; }

int at_most(int a, int b) { return a <= b; }

long length(const char *text) {
  const char *end = text;
  while (*end != 0)
    ++end;
  return end - text;
}

static int count;
extern int limit;

int room(void) { return limit - ++count; }

long twice(long (*step)(long), long x) { return step(step(x)) + 1; }

int truncated(double x, float y) { return x < y ? -1 : x * y; }
