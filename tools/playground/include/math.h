/* The common part of <math.h>, for the playground. */
#pragma once

#define HUGE_VAL __builtin_huge_val()
#ifndef INFINITY
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#endif
#define M_E 2.718281828459045
#define M_PI 3.141592653589793

#define isfinite(x) __builtin_isfinite(x)
#define isinf(x) __builtin_isinf_sign(x)
#define isnan(x) __builtin_isnan(x)
#define signbit(x) __builtin_signbit(x)

#define __DECLARE(T, s)                                                                            \
  T acos##s(T), asin##s(T), atan##s(T), cos##s(T), sin##s(T), tan##s(T), atan2##s(T, T);           \
  T cosh##s(T), sinh##s(T), tanh##s(T), exp##s(T), exp2##s(T), log##s(T), log2##s(T), log10##s(T); \
  T cbrt##s(T), sqrt##s(T), hypot##s(T, T), pow##s(T, T), fabs##s(T), copysign##s(T, T);           \
  T ceil##s(T), floor##s(T), nearbyint##s(T), rint##s(T), round##s(T), trunc##s(T);                \
  T fmax##s(T, T), fmin##s(T, T), fmod##s(T, T), fma##s(T, T, T);                                  \
  T frexp##s(T, int *), ldexp##s(T, int), modf##s(T, T *);                                         \
  long lrint##s(T), lround##s(T);
__DECLARE(float, f)
__DECLARE(double, )
__DECLARE(long double, l)
#undef __DECLARE
