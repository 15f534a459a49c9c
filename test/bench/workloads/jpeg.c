// stb: cosine transforms in floating and fixed point, and Huffman coding.
#include "picture.h"

static unsigned work(void) {
  enum { Side = 512 };
  static unsigned char picture[Side * Side * 3];
  paint(picture, Side);
  stbi_write_jpg_to_func(append, 0, Side, Side, 3, picture, 92);
  // Fused multiply-adds change a few roundings, so the result counts only whole sixteenths.
  return decodingError(picture) / (sizeof picture / 16);
}
