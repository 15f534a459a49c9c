// glibc's sin uses an instruction that Debian 12's qemu-ppc rejects, and --run has to cope.
// RUN: dagwood-cc --target=ppc32 %s -lm --run | FileCheck %s
// CHECK: 0.841471
#include <math.h>
#include <stdio.h>
int main(int argc, char **argv) { printf("%f\n", sin(argc)); }
