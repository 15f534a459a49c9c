static _Thread_local int hits, misses;

int both(void) { return ++hits * 100 + ++misses; }

int seldom(int x) { return x < 0 ? ++misses : x; }

int either(int x, int (*other)(void)) {
  if (x)
    return ++hits;
  other();
  return misses += 10;
}
