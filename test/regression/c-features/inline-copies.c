// The inline forms of memcpy and memset call nothing, whatever their size.
// REQUIRES: clang-19
// RUN: %each-build 0 -fno-builtin -S %s -o - | not grep -E 'mem(cpy|set)'
// RUN: %each-build 0 -fno-builtin %s --run
unsigned char from[400], to[400];

#define TRY(size)                                                                                  \
  __builtin_memset_inline(to, filler, sizeof to);                                                  \
  __builtin_memcpy_inline(to + 1, from + 2, size);                                                 \
  for (int i = 0; i < 400; ++i)                                                                    \
    wrong |= to[i] != (i >= 1 && i <= size ? from[i + 1] : filler);

int main(int count, char **words) {
  int wrong = 0, filler = 200 + count;
  for (int i = 0; i < 400; ++i)
    from[i] = i * 7;
  TRY(0) TRY(3) TRY(64) TRY(65) TRY(256) TRY(391)
  return wrong;
}
