// The compiler itself calls the library for a power, and sign-extends the exponent.
// expect: works
#include <stdio.h>

volatile long wide[] = {0x500000007, 0x5fffffff9, -0x2fffffffe};

int main(void) {
  for (int at = 0; at < 3; ++at)
    printf("%g %Lg\n", __builtin_powi(2.0, (int)wide[at]), __builtin_powil(2.0L, (int)wide[at]));
  return 0;
}
