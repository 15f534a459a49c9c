// On PowerPC, clang's own va_arg is wrong for each of these types. dagwood-cc avoids it.
// RUN: %each-build 0 -Wall -Wextra -Werror -DVECTORS %s --run
// In IR from clang itself, it is corrected while that can be done, and is otherwise refused.
// RUN: ir() { clang --target=powerpc-linux-gnu -S -emit-llvm %s -o %t.ll "$@"; }
// RUN: ir -O0 && %run-ppc %t.ll
// RUN: ir -O2 && not dagwood-llc %t.ll -o %t.s 2>&1 | grep "'va_arg' of a long double.*dagwood-cc"
// RUN: ir -O0 -DVECTORS && not dagwood-llc %t.ll -o %t.s 2>&1 | grep "'va_arg' of .* a vector"
#include <stdarg.h>

struct Aligned { double x; };
typedef int Words __attribute__((vector_size(16)));
typedef char Bytes __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));
typedef double Doubles __attribute__((vector_size(16)));

#define TAKE(type, part, value) wrong |= va_arg(list, type) part != value;
#define TAKE_SCALARS(n) TAKE(long double, , n + 0.5L) TAKE(double, , n) TAKE(struct Aligned, .x, n) TAKE(int, , n)
#define SCALARS(n) n + 0.5L, (double)n, (struct Aligned){n}, n
#ifdef VECTORS
#define TAKE_ALL(n) TAKE_SCALARS(n) TAKE(Doubles, [1], n) TAKE(Floats, [3], n) TAKE(Words, [2], n) TAKE(Bytes, [15], n)
#define ALL(n) SCALARS(n), (Doubles){0, n}, (Floats){0, 0, 0, n}, (Words){0, 0, n, 0}, ((Bytes){0} + n)
#else
#define TAKE_ALL TAKE_SCALARS
#define ALL SCALARS
#endif

__attribute__((noinline)) int take(int wrong, ...) {
  va_list list;
  va_start(list, wrong);
  TAKE_ALL(1) TAKE_ALL(2) TAKE_ALL(3) TAKE_ALL(4) TAKE_ALL(5) TAKE_ALL(6)
  va_end(list);
  return wrong;
}

int main(void) { return take(0, ALL(1), ALL(2), ALL(3), ALL(4), ALL(5), ALL(6)); }
