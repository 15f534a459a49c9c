// Operands and modifiers as gcc documents them. gcc's own build is the check on the test.
// RUN: for target in ppc32 x86; do for level in -O0 -O2; do \
// RUN:   dagwood-cc --target=$target $level %s --run || exit 1; done; done
// RUN: i686-linux-gnu-gcc -O2 -fno-pic -static %s -o %t && qemu-i386 %t
// RUN: powerpc-linux-gnu-gcc -O2 -fno-pic -static %s -o %t && qemu-ppc %t
struct Three { int a, b, c; };
#define TEST __attribute__((noinline)) int

#ifdef __i386__
#define EVERY_REGISTER "eax", "ebx", "ecx", "edx", "esi", "edi"
#ifdef __OPTIMIZE__
#define MOST_REGISTERS "ebx", "ecx", "edx", "esi"
#else // Each operand loads the pointer anew.
#define MOST_REGISTERS "ebx"
#endif

TEST localsNeedNoRegister(struct Three given) {
  int local[3] = {1, 2, 3}, sum;
  if (given.a)
    __asm__("movl %1, %%eax; addl %2, %%eax; addl %3, %%eax; movl %%eax, %0"
            : "=m"(sum) : "m"(local[2]), "m"(given.c), "m"(local[0]) : EVERY_REGISTER);
  else
    sum = 0;
  return sum != 34;
}

// The fields of a struct share a register.
TEST second(struct Three *p) {
  int sum;
  __asm__("movl %1, %0; addl %2, %0; addl %3, %0"
          : "=&a"(sum) : "m"(p->a), "m"(p->b), "m"(p->c) : MOST_REGISTERS);
  return sum != 60;
}

// With no register left, `g` and `rm` are memory.
TEST third(struct Three *p) {
  int sum = p->a, twice;
  __asm__("movl %2, %%ecx; addl %3, %%ecx; addl %%ecx, %0; movl %0, %%ecx; addl %%ecx, %%ecx; movl %%ecx, %1"
          : "+rm"(sum), "=g"(twice) : "g"(p->b + 1), "rm"(p->c + 2) : EVERY_REGISTER);
  return sum != 63 || twice != 126;
}

TEST modifiers(struct Three *p) {
  int result;
  __asm__("movl $%n1, %0; addl %c2(%3), %0; addl %a3, %0" : "=&r"(result) : "i"(7), "i"(8), "r"(p), "m"(*p));
  return result != 33;
}
#else
TEST localsNeedNoRegister(struct Three given) {
  int local = given.c, copy;
  __asm__("lwz%X1 3, %1; stw%X0 3, %0" : "=m"(copy) : "m"(local)
          : "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11", "r12", "r14", "r15", "r16", "r17", "r18",
            "r19", "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "r28", "r29", "r30");
  return copy != 30;
}

// A register is a bare number, so `subf` can be spelled as a word.
TEST second(struct Three *p) {
  int difference;
  __asm__(".long 31 << 26 | %0 << 21 | %1 << 16 | %2 << 11 | 40 << 1" : "=r"(difference) : "r"(p->a), "r"(p->c));
  return difference != 20;
}

// So is a floating-point register.
TEST third(struct Three *p) {
  double real = p->b, copy;
  __asm__("fmr %%f%0, %1" : "=f"(copy) : "f"(real));
  return copy != 20;
}

TEST modifiers(struct Three *p) {
  int result;
  __asm__("lwz %0, %c2(%3); addi %0, %0, %n1" : "=b"(result) : "i"(7), "i"(8), "b"(p), "m"(*p));
  return result != 23;
}
#endif

int main(void) {
  static struct Three three = {10, 20, 30};
  struct Three *volatile p = &three;
  return localsNeedNoRegister(*p) + 2 * second(p) + 4 * third(p) + 8 * modifiers(p);
}
