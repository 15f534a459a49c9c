// With -mregparm, the compiler's own calls use registers too, and a variadic function uses none.
// RUN: for count in 1 2 3; do for level in -O0 -O2; do \
// RUN:   flags="$level -mregparm=$count -ffreestanding -fno-pic"; \
// RUN:   i686-linux-gnu-gcc $flags -DLIBRARY -c %s -o %t.o && \
// RUN:   dagwood-cc --target=x86 $flags -nostdlib %s %t.o --run || exit 1; done; done
typedef struct { int words[40]; } Big;
Big pick(int which, ...);

#ifdef LIBRARY
long long __moddi3(long long x, long long y) { return x - y; }
long double __floatdixf(long long x) { return (int)(x >> 32); }
void *memcpy(void *to, const void *from, unsigned size) {
  for (volatile char *byte = to; size--;)
    *byte++ = *(const char *)from++;
  return to;
}
Big pick(int which, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, which);
  Big result;
  result.words[39] = which + __builtin_va_arg(list, int);
  return result;
}
#else
volatile long long top = 0x700000009, bottom = 0x700000002;
Big first, second;

void _start(void) {
  first = pick(30, 4);
  __asm__ volatile("" : : : "memory");
  second = first;
  __asm__ volatile("" : : : "memory");
  volatile long double real = top;
  int wrong = top % bottom != 7 || real != 7 || second.words[39] != 34;
  __asm__ volatile("int $0x80" : : "a"(1), "b"(wrong));
}
#endif
