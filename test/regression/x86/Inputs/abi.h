// Functions that each compiler defines, and calls in the other's code.
#include <stdarg.h>
#include <stdio.h>

typedef struct {
  char bytes[7];
} Small;
typedef struct {
  int words[100];
  char last;
} Large;

#define DECLARE(side)                                                                              \
  Small side(structs)(char c, Small small, Large large);                                           \
  float side(scalars)(signed char c, unsigned short s, long long wide, float f, double d);         \
  double side(variadic)(int count, ...);                                                           \
  __attribute__((regparm(3))) long long side(inRegisters)(int a, long long b, int c);              \
  __attribute__((stdcall)) Small side(popsAll)(Small small, double d);                             \
  void side(callAll)(void);
DECLARE(SIDE)
DECLARE(OTHER)

Small SIDE(structs)(char c, Small small, Large large) {
  small.bytes[0] = (char)(c + large.words[99] + large.last);
  return small;
}

float SIDE(scalars)(signed char c, unsigned short s, long long wide, float f, double d) {
  return (float)(c + s + (wide >> 32) + f + d);
}

double SIDE(variadic)(int count, ...) {
  va_list list;
  va_start(list, count);
  double sum = 0;
  while (count-- > 0) {
    sum += va_arg(list, int);
    sum += va_arg(list, double);
  }
  va_end(list);
  return sum;
}

__attribute__((regparm(3))) long long SIDE(inRegisters)(int a, long long b, int c) {
  return b + a * c;
}

__attribute__((stdcall)) Small SIDE(popsAll)(Small small, double d) {
  small.bytes[1] = (char)d;
  return small;
}

void SIDE(callAll)(void) {
  Small small = {"abcdef"};
  Large large = {.words[99] = 2, .last = 3};
  // One callee pops the hidden pointer, and one all its arguments. A caller that forgot would lose
  // its frame.
  for (int round = 0; round < 100; ++round)
    small = OTHER(popsAll)(OTHER(structs)('A', small, large), 'B');
  printf("%s %g %g %llx\n", small.bytes, OTHER(scalars)(-1, 65535, 3LL << 32, 0.25f, 0.25),
         OTHER(variadic)(2, 1, 0.5, 2, 0.25), OTHER(inRegisters)(2, 5LL << 32, 4));
}
