static int hits;
static int table[100];
extern int limit;

int count(void) { return ++hits; }
int get_limit(void) { return limit; }
void mark(long i) { table[i] = 1; }

// Without this, nothing could read the table, and clang would remove it.
int *all(void) { return table; }
