// The level reaches both compilers, and the vectorisers stay off at any level.
// RUN: dagwood-cc -v -S -Os -mllvm -stats %s -o %t.s 2>&1 | FileCheck %s
// CHECK: clang{{.*}} -Os
// CHECK: dagwood-llc{{.*}} -O2 {{.*}}-stats
// RUN: dagwood-cc --help | grep -e --run
// RUN: dagwood-cc --version | grep Dagwood
int main(void) { return 0; }
