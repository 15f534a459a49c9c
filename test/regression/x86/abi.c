// Dagwood's code and gcc's call each other.
// RUN: dagwood-cc --target=x86 -O0 -S -emit-llvm %s -o %t.O0.ll
// RUN: dagwood-cc --target=x86 -O2 -S -emit-llvm %s -o %t.O2.ll
// RUN: %run-x86 %t.O0.ll -O0 %S/Inputs/abi-peer.c | FileCheck %s
// RUN: %run-x86 %t.O2.ll -O2 %S/Inputs/abi-peer.c | FileCheck %s
// CHECK-COUNT-2: FBcdef 65537.5 3.75 500000008
#define SIDE(name) dagwood_##name
#define OTHER(name) gcc_##name
#include "Inputs/abi.h"

int main(void) {
  dagwood_callAll();
  gcc_callAll();
}
