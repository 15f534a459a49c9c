#define EXPORT __attribute__((visibility("default")))

EXPORT int total;
static int calls;

int weight(void) { return 1; }

EXPORT int tally(int amount) {
  total += amount * weight();
  return ++calls;
}
