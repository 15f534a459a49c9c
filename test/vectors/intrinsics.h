// What runs the uses of intrinsics that test/harness/intrinsics.py writes after this text.
#include <emmintrin.h>
#include <stdio.h>
#include <string.h>

typedef union {
  __m128 ps;
  __m128d pd;
  __m128i si;
  float f[4];
  double d[2];
  unsigned char b[16];
  unsigned short w[8];
  unsigned l[4];
  unsigned long long q[2];
} Bits;

typedef struct {
  const char *name;
  void (*run)(const Bits *in, Bits *out);
} Use;
extern const Use Uses[];

enum { Operands = 16, Rounds = 1000 };
#define PICK(list) list[nextRandom() % (sizeof list / sizeof *list)]

static unsigned long long nextRandom(void) {
  static unsigned long long state = 1;
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return state ^ state >> 29;
}

// Zeros, halves that round either way, the ends of int and of long long, the least and greatest
// numbers, infinities, and both kinds of NaN.
static const unsigned Singles[] = {0,          0x3F000000, 0x3F800000, 0x3FC00000, 0x40200000,
                                   0x4EFFFFFF, 0x4F000000, 0x5F000000, 1,          0x00800000,
                                   0x7F7FFFFF, 0x7F800000, 0x7F800001, 0x7FC00000};
static const unsigned long long Doubles[] = {
    0,                  0x3FE0000000000000, 0x3FF0000000000000, 0x3FF8000000000000,
    0x4004000000000000, 0x41DFFFFFFFE00000, 0x41E0000000000000, 0x43E0000000000000,
    1,                  0x47EFFFFFF0000000, 0x7FEFFFFFFFFFFFFF, 0x7FF0000000000000,
    0x7FF0000000000001, 0x7FF8000000000000};
static const unsigned long long Counts[] = {0, 1, 7, 8, 15, 16, 31, 32, 63, 64, 255, 256, 1ULL << 32, -1ULL};

// An edge of the range of a lane of this many bits, or of one half as wide.
static unsigned long long edge(unsigned bits) {
  unsigned long long edges[] = {0, 1ULL << (bits - 1), 1ULL << bits / 2, 1ULL << (bits / 2 - 1)};
  unsigned long long number = PICK(edges) + nextRandom() % 3 - 1;
  return nextRandom() % 4 ? number : -number;
}

static void fill(Bits *bits, unsigned kind) {
  for (int lane = 0; lane < 16; lane++) {
    unsigned long long sign = nextRandom() & 1;
    switch (kind) {
    case 0: bits->b[lane] = nextRandom(); break;
    case 1: bits->b[lane] = edge(8); break;
    case 2: bits->w[lane % 8] = edge(16); break;
    case 3: bits->l[lane % 4] = edge(32); break;
    case 4: bits->q[lane % 2] = edge(64); break;
    case 5: bits->q[lane % 2] = PICK(Counts); break;
    case 6: bits->l[lane % 4] = PICK(Singles) | sign << 31; break;
    case 7: bits->q[lane % 2] = PICK(Doubles) | sign << 63; break;
    case 8: bits->f[lane % 4] = (int)nextRandom() / 4096.0f; break;
    default: bits->d[lane % 2] = (int)nextRandom() / 4096.0; break;
    }
  }
}

static void forgetPayloads(Bits *bits, char lane) {
  for (int index = 0; index < 4; index++)
    if (lane == 's' && (bits->l[index] << 1) > 0xFF000000)
      bits->l[index] = -1;
    else if (lane == 'd' && (bits->q[index % 2] << 1) > 0xFFE0000000000000)
      bits->q[index % 2] = -1;
}

// Each change of the control register has an effect, just where the source has it.
static void checkControl(void) {
  static volatile float half = 0.5f, tiny = 1e-30f, zero = 0;
  unsigned saved = _mm_getcsr();
  _MM_SET_ROUNDING_MODE(_MM_ROUND_UP);
  int rounded = _mm_cvtss_si32(_mm_set_ss(half));
  _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
  _MM_SET_EXCEPTION_MASK(_MM_MASK_MASK);
  _MM_SET_EXCEPTION_STATE(0);
  volatile __m128 flushed = _mm_mul_ps(_mm_set1_ps(tiny), _mm_set1_ps(1e-10f));
  volatile __m128 infinite = _mm_div_ps(_mm_set1_ps(half), _mm_set1_ps(zero));
  printf("%x %x %x %x\n", _MM_GET_ROUNDING_MODE(), _MM_GET_FLUSH_ZERO_MODE(), _MM_GET_EXCEPTION_MASK(), _MM_GET_EXCEPTION_STATE());
  _mm_setcsr(saved);
  printf("%d %g %g\n", rounded, _mm_cvtss_f32(flushed), _mm_cvtss_f32(infinite));
}

static void checkTheRest(void) {
  Bits *block = _mm_malloc(3 * sizeof(Bits), 64);
  block[0].ps = _mm_move_ss(_mm_undefined_ps(), _mm_set_ss(1));
  block[1].pd = _mm_move_sd(_mm_undefined_pd(), _mm_set_sd(2));
  block[2].si = _mm_insert_epi16(_mm_undefined_si128(), 3, 0);
  printf("%d %g %g %d\n", (int)((size_t)block % 64), block[0].f[0], block[1].d[0], block[2].w[0]);
  _mm_free(block);
  unsigned long long before = __builtin_ia32_rdtsc();
  printf("%d\n", before >> 32 != 0 || __builtin_readcyclecounter() > before);
}

int main(void) {
  static Bits inputs[Rounds][Operands];
  for (int round = 0; round < Rounds; round++)
    for (int operand = 0; operand < Operands; operand++)
      fill(&inputs[round][operand], operand == 1 && round % 7 == 0 ? 5 : round % 10);

  for (const Use *use = Uses; use->name; use++) {
    unsigned long long sum = 0;
    for (int round = 0; round < Rounds; round++) {
      Bits out[4];
      memcpy(out, &inputs[round][4], sizeof out);
      _MM_SET_ROUNDING_MODE(round / 10 % 4 * _MM_ROUND_DOWN);
      use->run(inputs[round], out);
      for (int index = 0; index < 8; index++)
        sum = (sum ^ sum >> 31 ^ out[index / 2].q[index % 2]) * 0x9E3779B97F4A7C15;
    }
    printf("%s %016llx\n", use->name, sum);
  }
  _MM_SET_ROUNDING_MODE(_MM_ROUND_NEAREST);
  checkControl();
  checkTheRest();
}
