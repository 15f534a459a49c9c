// Every atomic operation at every width: first what it computes, then that threads lose nothing.
#include "../wide.h"
#include <pthread.h>

#define ORDER __ATOMIC_SEQ_CST
long long samples[] = {0, 1, -1, 0x7f, 0x80, 0x8001, 0xffffffff, 0x0123456789abcdef};

// The neighbours of the cell must not change.
#define TRY(Type, expression)                                                                      \
  for (int i = 0; i < COUNT(samples); i++)                                                         \
    for (int j = 0; j < COUNT(samples); j++) {                                                     \
      _Alignas(8) Type cells[4] = {11, 22, 33, 44}, *cell = &cells[j % 4];                         \
      Type a = *cell = samples[i], b = samples[j];                                                 \
      noteWide(expression);                                                                        \
      noteWide(a), noteWide(cells[0]), noteWide(cells[1]), noteWide(cells[2]), noteWide(cells[3]); \
    }                                                                                              \
  report(#Type ": " #expression);
#define UPDATE(Type, name) TRY(Type, __atomic_##name(cell, b, ORDER))
#define WIDTH(Type, name)                                                                          \
  OPAQUE void name(void) {                                                                         \
    UPDATE(Type, exchange_n) UPDATE(Type, fetch_add) UPDATE(Type, sub_fetch)                       \
    UPDATE(Type, fetch_and) UPDATE(Type, fetch_or) UPDATE(Type, fetch_xor)                         \
    UPDATE(Type, fetch_nand) UPDATE(Type, fetch_min) UPDATE(unsigned Type, fetch_max)              \
    TRY(Type, (__atomic_store_n(cell, b, ORDER), __atomic_load_n(cell, __ATOMIC_ACQUIRE)))         \
    TRY(Type, __atomic_compare_exchange_n(cell, &a, b, 0, ORDER, ORDER))                           \
    TRY(Type, (a = b, __atomic_compare_exchange_n(cell, &a, 5, 0, ORDER, __ATOMIC_RELAXED)))       \
  }
WIDTH(char, try8) WIDTH(short, try16) WIDTH(int, try32) WIDTH(long long, try64)

struct {
  _Atomic unsigned char bytes[2];
  _Atomic unsigned short half;
  _Atomic unsigned word, lock;
  _Atomic unsigned long long wide;
  _Atomic float single;
  _Atomic double real;
  unsigned guarded;
} shared;

static void *count(void *unused) {
  for (int round = 0; round < 20001; round++) {
    shared.bytes[0]++, shared.bytes[1] ^= 3, shared.half -= 3, shared.word += 5;
    shared.wide += 0xffffffff, shared.single += 1, shared.real -= 0.5;
    while (__c11_atomic_exchange(&shared.lock, 1, __ATOMIC_ACQUIRE))
      sched_yield();
    shared.guarded++;
    __c11_atomic_store(&shared.lock, 0, __ATOMIC_RELEASE);
  }
  __atomic_thread_fence(ORDER), __atomic_signal_fence(ORDER);
  return unused;
}

int main(void) {
  try8(), try16(), try32(), try64();
  pthread_t threads[3];
  for (int index = 0; index < COUNT(threads); index++)
    pthread_create(&threads[index], 0, count, 0);
  for (int index = 0; index < COUNT(threads); index++)
    pthread_join(threads[index], 0);
  printf("%u %u %u %u %llu %g %g %u\n", shared.bytes[0], shared.bytes[1], shared.half, shared.word,
         shared.wide, (double)shared.single, shared.real, shared.guarded);
}
