#include <emmintrin.h>
#include <stdio.h>

int main(int argc, char **argv) {
  __m128i sides = _mm_setr_epi16(3 * argc, 4, 0, 0, 0, 0, 0, 0);
  printf("%d\n", _mm_cvtsi128_si32(_mm_madd_epi16(sides, sides)));
}
