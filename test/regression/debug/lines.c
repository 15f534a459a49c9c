// Each statement has its line in the object's line table, and the prologue is marked off.
// RUN: dagwood-cc --target=ppc32 -O0 -g -c %s -o %t.o
// RUN: llvm-dwarfdump --debug-line %t.o | FileCheck %s
// RUN: dagwood-cc --target=x86 -O0 -g -c %s -o %t.o
// RUN: llvm-dwarfdump --debug-line %t.o | FileCheck %s
// CHECK: name: "lines.c"
void use(int);

void count(void) { // CHECK: 0x0000000000000000 [[@LINE]]
  use(1);          // CHECK-NEXT: 0x{{[0-9a-f]+}} [[@LINE]] {{.*}} prologue_end
  use(2);          // CHECK-NEXT: 0x{{[0-9a-f]+}} [[@LINE]]
} // CHECK-NEXT: 0x{{[0-9a-f]+}} [[@LINE]]
