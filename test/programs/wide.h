// Adds 64-bit and floating-point values to the digest of support.h.
#pragma once
#include "support.h"

// Whether a multiply and an add round once or twice is each compiler's own choice.
#pragma STDC FP_CONTRACT OFF

OPAQUE void noteWide(unsigned long long value) { note(value), note(value >> 32); }

// A NaN's sign and payload are not specified, so all of them count as one value.
OPAQUE void noteReal(double value) {
  union { double real; unsigned long long bits; } overlay = {value};
  noteWide(value != value ? 1 : overlay.bits);
}
