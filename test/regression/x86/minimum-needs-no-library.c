// Under -ffast-math, a conditional becomes llvm.minnum or llvm.maxnum. Nothing here links libm.
// RUN: %each-build 0 -ffast-math %s --run
// RUN: %each-build 0 -DNANS %s --run
volatile double low = -2, high = 5;
volatile float small = 0.5f;

int main(void) {
  double x = low, y = high;
  float z = small;
#ifdef NANS
  double nan = __builtin_nan("") + x;
  if (__builtin_fmin(nan, y) != 5 || __builtin_fmin(y, nan) != 5 || __builtin_fmax(nan, x) != -2 ||
      __builtin_fmax(x, nan) != -2)
    return 2;
#endif
  return (x > y ? x : y) != 5 || (x < y ? x : y) != -2 || (z < 1 ? z : 1) != 0.5f;
}
