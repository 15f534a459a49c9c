// The linker can drop each unused definition, with its jump table, and keeps what is retained.
// RUN: %each-build 0 -ffunction-sections -fdata-sections -Wl,--gc-sections %s -o %t --run 2>%t.log
// RUN: grep RETAINED-DATA %t && grep RETAINED-NOTE %t && not grep DROPPED %t
// RUN: not grep -i error %t.log
// RUN: dagwood-cc -c %s -o %t.o && readelf -SW %t.o | FileCheck %s
// RUN: dagwood-cc -c -fno-zero-initialized-in-bss %s -o %t.o && nm %t.o | grep 'D plainZero'

void absent(int);
extern int missing;
int *unusedPointer = &missing, plainZero;
__attribute__((used)) static const char dropped[] = "DROPPED";
__attribute__((used, retain)) static char kept[] = "RETAINED-DATA";
__attribute__((used, retain, section("notes"))) static const char note[] = "RETAINED-NOTE";
__attribute__((used, section("notes"))) static const char otherNote[] = "DROPPED";

#define CASE(n) case n: absent(n); absent(missing * n); break;
void unused(int x) { switch (x) { CASE(0) CASE(1) CASE(2) CASE(3) CASE(4) } }
volatile int five;
#define STEP(n) case n: five = n + five * n; break;
void used(int x) { switch (x) { STEP(0) STEP(1) STEP(2) STEP(3) STEP(4) } }

// CHECK-DAG: code PROGBITS {{.*}} AX
// CHECK-DAG: values PROGBITS {{.*}} WA
// CHECK-DAG: zeros NOBITS {{.*}} WA
// CHECK-DAG: fixed PROGBITS {{.*}} 00 A 0
#pragma clang section text = "code" data = "values" bss = "zeros" rodata = "fixed"
int one = 1, nothing[5];
const short two = 2;
int three(void) { return 3; }
#pragma clang section text = "" data = "" bss = "" rodata = ""
extern char __start_values[], __stop_values[], __start_zeros[], __stop_zeros[];

// A section allows what its contents need, whatever its name suggests.
// CHECK-DAG: .data.ram PROGBITS {{.*}} WAX
// CHECK-DAG: .rodata.late PROGBITS {{.*}} WA
// CHECK-DAG: mine PROGBITS {{.*}} WAT
__attribute__((section(".data.ram"), noinline)) int inData(int x) { return x + 1; }
__attribute__((section(".rodata.late"))) volatile int late = 1;
__attribute__((section("mine"))) __thread int own = 6;

int main(int count, char **words) {
  used(count);
  late = inData(late);
  return __stop_values - __start_values != 4 || __stop_zeros - __start_zeros != 20 || late != 2 ||
         one + nothing[count] + three() != 4;
}
