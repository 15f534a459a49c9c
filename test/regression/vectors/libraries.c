// stb_image and xxHash choose SSE2 by themselves, and give what their portable code gives.
// RUN: dagwood-cc --target=x86-64 -O2 -S %s -o %t.s && grep -q pmaddwd %t.s && grep -q pmuludq %t.s
// RUN: dagwood-cc --target=x86-64 %t.s -lm --run > %t.ours
// RUN: dagwood-cc --target=x86-64 -O0 -DSTBI_NO_SIMD -DXXH_VECTOR=0 %s -lm --run | diff - %t.ours
#define STBI_ONLY_JPEG
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define XXH_INLINE_ALL
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <xxhash.h>

enum { Side = 61 };
static unsigned char picture[Side * Side * 3], encoded[1 << 16];
static int size;

static void append(void *context, void *bytes, int count) {
  memcpy(encoded + size, bytes, count);
  size += count;
}

int main(void) {
  for (int index = 0; index < sizeof picture; index++)
    picture[index] = index * index / 97;
  stbi_write_jpg_to_func(append, 0, Side, Side, 3, picture, 80);
  int width, height, channels;
  unsigned char *decoded = stbi_load_from_memory(encoded, size, &width, &height, &channels, 4);
  printf("%llx\n", (unsigned long long)XXH3_64bits(decoded, width * height * 4));
}
