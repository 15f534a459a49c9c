// Tries each integer operator of one type on every pair of an array of samples.
// `Unsigned` is a type in which the operators that may overflow are defined.
#pragma once

// For wider division on PowerPC, the reference calls a function that libgcc does not have.
#ifdef __powerpc__
#define DIVIDES(bits) (bits <= 64)
#else
#define DIVIDES(bits) 1
#endif

#define PAIRS(Type, record, samples, guard, expression)                                            \
  for (int i = 0; i < COUNT(samples); i++)                                                         \
    for (int j = 0; j < COUNT(samples); j++) {                                                     \
      Type a = samples[i], b = samples[j];                                                         \
      if (guard)                                                                                   \
        record((Type)(expression));                                                                \
    }                                                                                              \
  report(#Type ": " #expression);

#define OPERATORS(Type, Unsigned, bits, record, samples)                                           \
  PAIRS(Type, record, samples, 1, (Unsigned)a + (Unsigned)b)                                       \
  PAIRS(Type, record, samples, 1, (Unsigned)a - (Unsigned)b)                                       \
  PAIRS(Type, record, samples, 1, (Unsigned)a * (Unsigned)b)                                       \
  PAIRS(Type, record, samples, DIVIDES(bits) && b != 0 && b != (Type)-1, a / b)                    \
  PAIRS(Type, record, samples, DIVIDES(bits) && b != 0 && b != (Type)-1, a % b)                    \
  PAIRS(Type, record, samples, 1, (a & ~b) ^ (a | b >> 1))                                         \
  PAIRS(Type, record, samples, 1, (Unsigned)a << (unsigned)b % bits)                               \
  PAIRS(Type, record, samples, 1, a >> (unsigned)b % bits)                                         \
  PAIRS(Type, record, samples, 1, (a < b) + 2 * (a == b))                                          \
  PAIRS(Type, record, samples, 1, a >= b ? a ^ 5 : b)                                              \
  PAIRS(Type, record, samples, 1, a != 0 && b <= 0)
