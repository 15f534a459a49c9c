int total;
static int calls;

int weight(void) { return 1; }

int tally(int amount) {
  total += amount * weight();
  return ++calls;
}
