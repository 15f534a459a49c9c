#include <tmmintrin.h>

__m128i look_up(__m128i table, __m128i places) { return _mm_shuffle_epi8(table, places); }
