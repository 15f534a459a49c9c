// Comparisons and moves in arrays: quicksort, heapsort, radix sort and binary search.
#include "workload.h"

enum { Size = 60000 };
static unsigned first[Size], second[Size], third[Size], spare[Size];

static void quicksort(unsigned *items, int count) {
  while (count > 1) {
    unsigned pivot = items[count / 2];
    int low = 0, high = count - 1;
    while (low <= high) {
      while (items[low] < pivot)
        low++;
      while (items[high] > pivot)
        high--;
      if (low <= high) {
        unsigned held = items[low];
        items[low++] = items[high], items[high--] = held;
      }
    }
    quicksort(items, high + 1);
    items += low, count -= low;
  }
}

static void sink(unsigned *heap, int count, int at, unsigned item) {
  for (int child; (child = 2 * at + 1) < count; at = child) {
    child += child + 1 < count && heap[child + 1] > heap[child];
    if (heap[child] <= item)
      break;
    heap[at] = heap[child];
  }
  heap[at] = item;
}

static void heapsort(unsigned *items, int count) {
  for (int at = count / 2; at-- > 0;)
    sink(items, count, at, items[at]);
  while (--count > 0) {
    unsigned last = items[count];
    items[count] = items[0];
    sink(items, count, 0, last);
  }
}

static void distribute(unsigned *to, const unsigned *from, int shift) {
  int starts[4097] = {0};
  for (int index = 0; index < Size; index++)
    starts[(from[index] >> shift & 4095) + 1]++;
  for (int digit = 1; digit < 4096; digit++)
    starts[digit] += starts[digit - 1];
  for (int index = 0; index < Size; index++)
    to[starts[from[index] >> shift & 4095]++] = from[index];
}

static int rank(const unsigned *items, unsigned key) {
  int low = 0;
  for (int high = Size; low < high;) {
    int middle = (low + high) / 2;
    if (items[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static unsigned work(void) {
  for (int index = 0; index < Size; index++)
    first[index] = second[index] = third[index] = nextRandom();
  quicksort(first, Size);
  heapsort(second, Size);
  distribute(spare, third, 0), distribute(third, spare, 12);
  unsigned sum = 0;
  for (int index = 0; index < Size; index++)
    sum = sum * 5 + first[index] + 3 * second[index] + rank(third, nextRandom());
  return sum;
}
