#include <assert.h>
#include <stdint.h>

typedef void Count(uint64_t low, uint64_t high);
Count count1, count8, count16, count24, count32, count33, count64, count128;

static int ones, leading, trailing, reports;

void report(int foundOnes, int foundLeading, int foundTrailing) {
  assert(foundOnes == ones && foundLeading == leading && foundTrailing == trailing);
  ++reports;
}

/* Sets the bits from `first` up to `last`, some of which may lie outside the width. */
static void check(Count *count, int width, int first, int last) {
  uint64_t halves[2] = {0, 0};
  for (int bit = first; bit < last; ++bit)
    halves[bit / 64] |= 1ULL << bit % 64;
  int end = last < width ? last : width;
  ones = first < end ? end - first : 0;
  leading = ones ? width - end : width;
  trailing = ones ? first : width;
  count(halves[0], halves[1]);
}

int main(void) {
  Count *counts[] = {count1, count8, count16, count24, count32, count33, count64, count128};
  int widths[] = {1, 8, 16, 24, 32, 33, 64, 128};
  for (int each = 0; each < 8; ++each)
    for (int first = 0; first <= 128; ++first)
      for (int last = first; last <= 128; ++last)
        check(counts[each], widths[each], first, last);
  assert(reports == 8 * 129 * 130 / 2);
}
