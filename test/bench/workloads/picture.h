// A test card of gradients, edges and noise, and the stb libraries that encode and decode it.
#pragma once
#include "workload.h"

#define STBI_NO_THREAD_LOCALS
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

static unsigned char encoded[1 << 21];
static int encodedSize;

static void append(void *context, void *bytes, int count) {
  memcpy(encoded + encodedSize, bytes, count);
  encodedSize += count;
}

static void paint(unsigned char *pixel, int side) {
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++) {
      *pixel++ = x + y / 2;
      *pixel++ = (x / 16 + y / 16) % 2 ? 200 : 40;
      *pixel++ = (x * x + y * y) / 256 + nextRandom() % 4;
    }
  encodedSize = 0;
}

// Decodes what was encoded, and returns the total error over all the samples.
static unsigned decodingError(const unsigned char *original) {
  int width, height, channels;
  unsigned char *decoded = stbi_load_from_memory(encoded, encodedSize, &width, &height, &channels, 3);
  unsigned error = 0;
  for (int index = 0; index < width * height * 3; index++)
    error += abs(decoded[index] - original[index]);
  free(decoded);
  return error;
}
