#include <stdint.h>

uint64_t average(uint64_t total, uint8_t sample) {
  return total - total / 8 + sample;
}
