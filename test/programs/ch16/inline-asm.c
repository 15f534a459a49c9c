// The constraints and modifiers of inline assembly, with instructions that prove each was met.
#include <stdio.h>

int global[2] = {40, 41};
volatile int seven = 7;

static void tryEmpty(void) {
  int x = seven, y;
  char small = seven;
  long long wide = 0x123456789LL * seven;
  double real = 1.5 * seven;
  long double extended = real;
  struct { int a[5]; } big = {{1, 2, 3, 4, 5}};
  __asm__("" : "=r"(y) : "0"(x));
  __asm__("" : "+g"(x), "+r"(small), "+r"(wide));
  __asm__("" : "+r"(real), "+m"(big), "+m"(extended) : "X"(real), "g"(extended) : "memory");
  __asm__("" : "+r,m"(y) : "i,r"(x) : "cc");
  printf("%d %d %d %lld %g %d %Lg\n", x, y, small, wide, real, big.a[4], extended);
}

#ifndef __powerpc__
static void tryMachine(void) {
  int x = seven, y, z, local = 5;
  __asm__("movl %1, %0; addl %2, %0; addl %3, %0" : "=&r"(y) : "r"(x), "i"(100), "m"(global[1]));
  __asm__("{addl %1, %0|add %0, %1}" : "+m"(local) : "ir"(x));
  __asm__("xchgb %b0, %h0; roll %b1, %0" : "+Q"(y) : "Ic"(x));
  __asm__("movl $9, %%eax; movl $9, %%ecx; leal %c2(%q1), %0" : "=r"(z) : "r"(x), "n"(3) : "eax", "ecx");
  printf("%d %d %d\n", y, z, local);

  unsigned long long product;
  unsigned char isZero;
  short half = 0x1234;
#ifdef __i386__
  __asm__("mull %2" : "=A"(product) : "a"(0x80000001), "rm"(x));
#else
  __asm__("mulq %2" : "=a"(product) : "a"(0x80000001UL), "rm"((long)x) : "rdx");
#endif
  __asm__("cmpl %2, %1; sete %0" : "=q"(isZero) : "r"(x), "g"(7));
  __asm__("incw %0; jmp .Lskip%=; ud2; .Lskip%=:" : "+r"(half));
  printf("%llx %d %x\n", product, isZero, half);

  char text[] = "copied", copy[8], *to = copy, *from = text;
  long count = sizeof text;
  double real = x;
  __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(count) : : "memory");
  __asm__("mulsd %1, %0" : "+x"(real) : "xm"(1.5));
  printf("%s %d %d %g\n", copy, (int)(to - copy), (int)count, real);
}
#else
static void tryMachine(void) {
  int x = seven, y, z, local = 5;
  __asm__("lwz%U3%X3 %0, %3; add %0, %0, %1; add%I2 %0, %0, %2"
          : "=&b"(y) : "r"(x), "rI"(100), "m"(global[1]));
  __asm__("stwbrx %1, %y0" : "=Z"(local) : "r"(x));
  __asm__("li 3, 9; li 4, 9; li 30, 9; bl 1f; 1: addi %0, %1, 3"
          : "=r"(z) : "b"(x) : "r3", "r4", "r30", "lr");
  printf("%d %d %x\n", y, z, local);

  unsigned long long product;
  double real = x;
  __asm__("mulhwu %0, %1, %2; mullw %L0, %1, %2" : "=&r"(product) : "r"(0x80000001), "r"(x));
  __asm__("fmul %0, %0, %1" : "+f"(real) : "d"(1.5));
  register int r0 __asm__("r0") = x;
  register int r5 __asm__("r5") = 30;
  __asm__("add 0, 0, 5" : "+r"(r0) : "r"(r5));
  z = r0;
  printf("%llx %g %d\n", product, real, z);
}
#endif

int main(void) { tryEmpty(), tryMachine(); }
