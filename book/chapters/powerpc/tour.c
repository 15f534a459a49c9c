int scale(int a, int b) { return (a + 5) * b - a; }

int constant(void) { return 0x12345678; }

int total;
void accumulate(const short *samples, int i) { total += samples[i] + samples[3]; }

struct Link {
  int value;
  struct Link *next;
};
int sum(const struct Link *link) {
  int result = 0;
  do {
    result += link->value;
    link = link->next;
  } while (link);
  return result;
}

int other(int);
int caller(int x) { return other(x + 1) + x; }

unsigned field(unsigned word) { return (word >> 8) & 0x3f; }

long long wide(long long a, long long b) { return a + b; }

double mean(double a, double b) { return (a + b) / 2; }
