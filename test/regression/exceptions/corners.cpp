// Invokes with every kind of result and frame, tables with long numbers, and the ways to terminate.
// RUN: %each-build 42 -std=c++14 -w %s --run
// RUN: for target in x86 x86-64; do dagwood-cc --target=$target -std=c++14 -w -O2 -g %s --run \
// RUN:   -fcf-protection -fstack-protector-all -ffunction-sections -Wl,--gc-sections; \
// RUN:   test $? = 42 || exit 1; done
#include <exception>
#include <initializer_list>
#include <stdarg.h>
#include <stdlib.h>

#define APART __attribute__((noinline))
#define CHECK(condition) ((condition) ? (void)0 : _Exit(__LINE__))

typedef int Vector __attribute__((vector_size(16)));
struct Large {
  long words[10];
};
struct alignas(64) Aligned {
  int value;
};
struct Real {
  double real;
};
static volatile bool throws;

template <class T>
APART T pass(T value) {
  if (throws)
    throw 1;
  return value;
}

/// The result, or else what the variable held at the call.
template <class T>
APART T guarded(T value, T fallback) {
  for (int trip = 0; trip < 20; ++trip) // The x87 stack would overflow if anything stayed on it.
    try {
      fallback = pass(value);
    } catch (int) {
    }
  return fallback;
}

APART __attribute__((stdcall)) int popsArguments(int a, int b) { return pass(a - b); }

APART int movesStack(int count) {
  volatile int sum = 0;
  for (int trip = 1; trip <= 3; ++trip) {
    volatile int numbers[count * trip];
    numbers[count - 1] = trip;
    try {
      sum += popsArguments(10, 1) + pass(Aligned{100}).value;
    } catch (int) {
      sum += numbers[count - 1];
    }
  }
  return sum;
}

APART int takesStruct(int count, ...) {
  va_list list;
  va_start(list, count);
  double sum = 0;
  while (count-- > 0)
    sum += va_arg(list, Real).real + va_arg(list, long double);
  va_end(list);
  return pass(sum);
}

// From 64 on, a type's number takes two bytes in an action, and from 128 on in a filter.
template <int N>
struct Numbered {};
template <int N>
__attribute__((always_inline)) inline int catchFrom(void (*thrower)()) try {
  return catchFrom<N + 1>(thrower);
} catch (Numbered<N>) {
  return N;
}
template <>
__attribute__((always_inline)) inline int catchFrom<140>(void (*thrower)()) {
  [&]() throw(Numbered<0>, Numbered<3>, Numbered<70>, Numbered<139>) { thrower(); }();
  return -1;
}
APART int caught(void (*thrower)()) { return catchFrom<0>(thrower); }

APART void promisesNothing() noexcept { pass(0); }

int main() {
  for (bool fails : {false, true}) {
    throws = fails;
    int expected = fails ? 2 : 1;
    CHECK(guarded<char>(1, 2) == expected);
    CHECK(guarded(1LL << 40, 2LL << 40) >> 40 == expected);
    CHECK(guarded(1.0F, 2.0F) == expected);
    CHECK(guarded(1.0, 2.0) == expected);
    CHECK(guarded(1.0L, 2.0L) == expected);
    CHECK(__imag__ guarded<_Complex double>(1.0j, 2.0j) == expected);
    CHECK(__imag__ guarded<_Complex long double>(1.0j, 2.0j) == expected);
    CHECK(guarded(Vector{0, 0, 0, 1}, Vector{0, 0, 0, 2})[3] == expected);
    CHECK(guarded(Large{{0, 1}}, Large{{0, 2}}).words[1] == expected);
    CHECK(movesStack(5) == (fails ? 6 : 327));
  }
  throws = false;
  Real half = {0.5};
  CHECK(takesStruct(6, half, 1.0L, half, 2.0L, half, 3.0L, half, 4.0L, half, 5.0L, half, 6.0L) == 24);

  CHECK(caught([] { throw Numbered<0>(); }) == 0);
  CHECK(caught([] { throw Numbered<70>(); }) == 70);
  CHECK(caught([] { throw Numbered<139>(); }) == 139);
  std::set_unexpected([] { throw Numbered<3>(); });
  CHECK(caught([] { throw Numbered<4>(); }) == 3);

  throws = true;
  std::set_terminate([] { _Exit(42); });
  try {
    promisesNothing();
  } catch (...) {
  }
}
