// stb: filtering, deflate and inflate.
#include "picture.h"

static unsigned work(void) {
  enum { Side = 280 };
  static unsigned char picture[Side * Side * 3];
  paint(picture, Side);
  stbi_write_png_to_func(append, 0, Side, Side, 3, picture, 0);
  return encodedSize + decodingError(picture);
}
