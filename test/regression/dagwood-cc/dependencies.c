// A dependency file is named for the object, and its rule is for the object: never for the IR.
// RUN: rm -rf %t && mkdir -p %t/out && cd %t && touch config.h
// RUN: dagwood-cc -I. -MMD -c %s -o out/x.o && FileCheck %s -DRULE=out/x.o < out/x.d
// RUN: dagwood-cc -I. -MD -c %s && FileCheck %s -DRULE=dependencies.o < dependencies.d
// RUN: dagwood-cc -I. -MT x.lo -MD -MP -MF x.Tpo -c %s && FileCheck %s -DRULE=x.lo < x.Tpo
// RUN: dagwood-cc -I. -Wp,-MD,y.dep -c %s -o y.o && FileCheck %s -DRULE=y.o < y.dep
// RUN: dagwood-cc -I. -MM %s | FileCheck %s -DRULE=dependencies.o

// CHECK: {{^}}[[RULE]]:
// CHECK: config.h
#include "config.h"
int main(void) { return 0; }
