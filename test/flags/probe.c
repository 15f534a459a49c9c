// A little of everything that a flag of code generation might change.
extern int consume(char *), elsewhere;
extern __thread int theirs;
double sin(double);

__thread int ours = 1;
int zero, three = 3, *const pointer = &three;
const char *text = "text";
static const int unused = 4;
int first __attribute__((section("named"))) = 1, second __attribute__((section("named"))) = 2;

struct Mixed { char small; double real; long long wide; int bits : 3; };
struct Pair { int left, right; };
enum Choice { Yes, No } choice;

__attribute__((constructor)) static void start(void) { zero = consume(0); }
__attribute__((destructor)) static void stop(void) { zero = 2; }

struct Pair pair(int x) { return (struct Pair){x, x}; }
int leaf(int x, char y) { return x * y + 1; }
int tail(char *p) { return consume(p); }
int indirect(int (*f)(void)) { return f() + 1; }
long long quotient(long long x, long long y) { return x / y; }
int count(_Atomic int *p) { return ++*p; }
float single(float x, float y) { return x / y + x * y; }

double real(double x, double y, float z, long double w) {
  return x * y + z / x + w + sin(x) + __builtin_sqrt(y);
}

int arrays(int size) {
  char fixed[9000], variable[size];
  return consume(fixed) + consume(variable) + ours + theirs + elsewhere;
}

void copy(struct Mixed *to, struct Mixed *from) {
  *to = *from;
  if (!to->bits)
    __builtin_trap();
}

int table(int x) {
  switch (x) {
  case 0: return consume(0);
  case 1: return consume("a") + 1;
  case 2: return zero;
  case 3: return three;
  case 4: return elsewhere * 3;
  case 5: return ours + 77;
  }
  return 0;
}

int loop(char **list, int size) {
  int sum = 0;
  for (int i = 0; i < size; i++)
    sum += consume(list[i]);
  return sum;
}

int variadic(int named, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, named);
  return __builtin_va_arg(list, int);
}

int assembly(int x) {
  __asm__("" : "+r"(x));
  return x;
}
