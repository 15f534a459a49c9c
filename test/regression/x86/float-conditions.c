// Every condition on floats, read by a branch, by two kinds of select and as a value, for operands
// that are equal, greater, less and unordered.
// RUN: dagwood-cc --target=x86 -O0 %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O2 %s --run | FileCheck %s
#include <stdio.h>

static volatile double left[] = {1, 2, 1, __builtin_nan("")}, right[] = {1, 1, 2, 1};
static volatile int sink;

#define SHOW(name, condition)                                                                      \
  for (int way = 0; way < 4; ++way) {                                                              \
    printf(way == 0 ? #name " " : " ");                                                            \
    for (int index = 0; index < 4; ++index) {                                                      \
      double x = left[index], y = right[index];                                                    \
      sink = 0;                                                                                    \
      if (way == 0 && (condition))                                                                 \
        sink = 1;                                                                                  \
      if (way == 1)                                                                                \
        sink = (condition);                                                                        \
      if (way == 2)                                                                                \
        sink = ((condition) ? index + 3 : -index) > 0;                                             \
      if (way == 3)                                                                                \
        sink = (int)((condition) ? y : -y) > 0;                                                    \
      printf("%d", sink);                                                                          \
    }                                                                                              \
  }                                                                                                \
  puts("")

int main(void) {
  SHOW(oeq, x == y);                         // CHECK: oeq 1000 1000 1000 1000
  SHOW(ogt, x > y);                          // CHECK: ogt 0100 0100 0100 0100
  SHOW(oge, x >= y);                         // CHECK: oge 1100 1100 1100 1100
  SHOW(olt, x < y);                          // CHECK: olt 0010 0010 0010 0010
  SHOW(ole, x <= y);                         // CHECK: ole 1010 1010 1010 1010
  SHOW(one, __builtin_islessgreater(x, y));  // CHECK: one 0110 0110 0110 0110
  SHOW(ord, !__builtin_isunordered(x, y));   // CHECK: ord 1110 1110 1110 1110
  SHOW(uno, __builtin_isunordered(x, y));    // CHECK: uno 0001 0001 0001 0001
  SHOW(ueq, !__builtin_islessgreater(x, y)); // CHECK: ueq 1001 1001 1001 1001
  SHOW(ugt, !(x <= y));                      // CHECK: ugt 0101 0101 0101 0101
  SHOW(uge, !(x < y));                       // CHECK: uge 1101 1101 1101 1101
  SHOW(ult, !(x >= y));                      // CHECK: ult 0011 0011 0011 0011
  SHOW(ule, !(x > y));                       // CHECK: ule 1011 1011 1011 1011
  SHOW(une, x != y);                         // CHECK: une 0111 0111 0111 0111
}
