// Locals are aligned whatever callers are said to keep, and calls keep what is promised.
// RUN: for level in -O0 -O2; do \
// RUN:   dagwood-cc --target=x86 $level -mstack-alignment=4 -DSKEW=4 -DKEPT=4 %s --run && \
// RUN:   dagwood-cc --target=x86 $level -mstack-alignment=8 -DSKEW=8 -DKEPT=8 %s --run && \
// RUN:   dagwood-cc --target=x86 $level -mstackrealign -DSKEW=4 -DKEPT=16 %s --run && \
// RUN:   dagwood-cc --target=x86 $level -mstack-alignment=64 -DSKEW=0 -DKEPT=64 %s --run || exit 1; done
#define TEXT(x) #x
#define NUMBER(x) TEXT(x)

unsigned stackAtCall(void), skewed(unsigned (*)(void));
__asm__("stackAtCall: lea 4(%esp), %eax; ret\n"
        "skewed: push %ebp; mov %esp, %ebp; and $-64, %esp; sub $" NUMBER(SKEW) ", %esp\n"
        "call *8(%ebp); leave; ret");
volatile int size = 5;

unsigned locals(void) {
  _Alignas(16) char fixed[16];
  _Alignas(8) char small[8];
  _Alignas(16) char variable[size];
  char *volatile addresses[] = {fixed, small + 4, variable};
  return (unsigned)addresses[0] % 16 + ((unsigned)addresses[1] % 8 != 4) +
         (unsigned)addresses[2] % 16 + stackAtCall() % KEPT;
}

unsigned last(void) { return stackAtCall(); }

int main(void) { return skewed(locals) + skewed(last) % KEPT; }
