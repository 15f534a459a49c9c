// Under FENV_ACCESS, each operation happens where it is written, in the mode of the time.
// RUN: %each-build 0 %s -lm --run
// The operations are held by the chain, and stay in registers.
// RUN: dagwood-cc --target=x86-64 -O2 -S %s -o - | FileCheck %s
// CHECK-LABEL: twice:
// CHECK-NOT:   (%rsp)
// CHECK-COUNT-2: divsd %xmm
// CHECK-NOT:   (%rsp)
// CHECK:       retq
#include <fenv.h>
#include <math.h>
#pragma STDC FENV_ACCESS ON

#define RAISES(expression) (feclearexcept(FE_ALL_EXCEPT), (void)(expression), fetestexcept(FE_ALL_EXCEPT))

double twice(double x, double y) { return x / y + x / y; }

int main(int count, char **words) {
  double one = 1, three = 3, nan = NAN, large = 3e9;
  fesetround(FE_UPWARD);
  double up = one / three;
  float odd = (1 << 24) + count;
  fesetround(FE_DOWNWARD);
  double down = one / three, zero = (unsigned)count - 1;
  fesetround(FE_TONEAREST);
  if (up != 0x1.5555555555556p-2 || down != 0x1.5555555555555p-2 || odd != 0x1.000002p24f)
    return 1;
  if (signbit(zero))
    return 2;
  if (RAISES(one / zero) != FE_DIVBYZERO || RAISES(one / three) != FE_INEXACT)
    return 3;
  if (RAISES(nan < one) != FE_INVALID || RAISES(nan == one) || RAISES(one < three))
    return 4;
  if (RAISES((long long)large) || RAISES((long long)(large * large * 2)) != FE_INVALID)
    return 6;
#ifndef __powerpc__
  if (RAISES((int)(long double)three) || RAISES((int)(long double)large) != FE_INVALID)
    return 7;
#endif
  return RAISES((unsigned)large) || (unsigned)large != 3000000000 ? 5 : 0;
}
