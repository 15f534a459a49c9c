// Calls one function on each record of its input, and writes the records back with the results.
// It uses no C library, so that a test links in a few milliseconds. The grader defines PROTOTYPE
// and CALL, and tells the linker which function `lab_entry` is.

typedef unsigned u32;
typedef unsigned long long u64;

static struct {
  u64 arguments[4];
  u64 result;
  u32 steps, accesses;
  unsigned char memory[32];
} call __attribute__((aligned(16)));

// Code that the grader has instrumented counts here.
u32 lab_steps, lab_accesses, lab_saved;

PROTOTYPE;

#ifdef __riscv
enum { Exit = 93, Read = 63, Write = 64 };
#else
enum { Exit = 1, Read = 3, Write = 4 };
#endif

static long systemCall(long number, long first, void *second, long third) {
#ifdef __i386__
  __asm__ volatile("int $0x80" : "+a"(number) : "b"(first), "c"(second), "d"(third) : "memory");
  return number;
#elif defined __riscv
  register long a7 __asm__("a7") = number, a0 __asm__("a0") = first, a2 __asm__("a2") = third;
  register void *a1 __asm__("a1") = second;
  __asm__ volatile("ecall" : "+r"(a0) : "r"(a7), "r"(a1), "r"(a2) : "memory");
  return a0;
#else
  register long r0 __asm__("r0") = number, r3 __asm__("r3") = first, r5 __asm__("r5") = third;
  register void *r4 __asm__("r4") = second;
  __asm__ volatile("sc"
                   : "+r"(r0), "+r"(r3), "+r"(r4), "+r"(r5)
                   :
                   : "r6", "r7", "r8", "r9", "r10", "r11", "r12", "cr0", "ctr", "xer", "memory");
  return r3;
#endif
}

#ifdef __i386__
__attribute__((force_align_arg_pointer))
#endif
void _start(void) {
  while (systemCall(Read, 0, &call, sizeof call) == sizeof call) {
    lab_steps = lab_accesses = 0;
    CALL;
    call.steps = lab_steps;
    call.accesses = lab_accesses;
    systemCall(Write, 1, &call, sizeof call);
  }
  systemCall(Exit, 0, 0, 0);
}
