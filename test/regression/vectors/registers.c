// A vector keeps all sixteen bytes through inline assembly, and through a spill on a stack that its
// caller has misaligned.
// RUN: dagwood-cc --target=x86 -O2 %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86-64 -O2 %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86-64 -O0 %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O2 -mstack-alignment=4 %s -S -o - | FileCheck %s --check-prefix=LOOSE
// CHECK: 11 22 33 44
// LOOSE-LABEL: across_calls:
// LOOSE-NOT: {{(movaps|paddd).*\(%e[sb]p\)}}
// LOOSE: movups %xmm{{.}}, {{.*}}(%e{{[sb]}}p)
// LOOSE-NOT: {{(movaps|paddd).*\(%e[sb]p\)}}
// LOOSE: retl
#include <emmintrin.h>
#include <stdio.h>

static void nothing(void) {}
static void (*volatile call)(void) = nothing;
__m128i first, second, total;

__attribute__((force_align_arg_pointer)) void across_calls(void) {
  __m128i x = first, y = second;
  __asm__("paddd %1, %0" : "+x"(x) : "x"(x));
  call();
  total = _mm_add_epi32(x, y);
}

int main(void) {
  first = _mm_setr_epi32(5, 10, 15, 20);
  second = _mm_setr_epi32(1, 2, 3, 4);
  __asm__ volatile(
#ifdef __x86_64__
      "subq $136, %%rsp; call across_calls; addq $136, %%rsp"
      ::: "rsi", "rdi", "r8", "r9", "r10", "r11",
#else
      "subl $4, %%esp; call across_calls; addl $4, %%esp" :::
#endif
      "eax", "ecx", "edx", "xmm0", "xmm1", "xmm2", "xmm3", "memory");
  int lanes[4];
  _mm_storeu_si128((__m128i *)lanes, total);
  printf("%d %d %d %d\n", lanes[0], lanes[1], lanes[2], lanes[3]);
}
