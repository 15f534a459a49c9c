// Signed and unsigned bit-fields, which become shifts and masks of narrow loads.
#include "../support.h"

struct Header {
  unsigned version : 3;
  int delta : 5;
  _Bool urgent : 1;
  int offset : 13;
  unsigned length : 10;
  unsigned char kind : 4, flags : 4;
  short small : 9;
} headers[8];

OPAQUE void update(struct Header *header, int x) {
  header->version += x;
  header->delta = x >> 3;
  header->urgent ^= header->delta < 0;
  header->offset -= header->delta * 7;
  header->length = header->length << 1 | header->urgent;
  header->kind = header->flags++;
  header->small = header->offset / 3;
}

int main(void) {
  for (int turn = 0; turn < 400; turn++) {
    struct Header *header = &headers[turn % 8];
    update(header, nextRandom() >> 2);
    note(header->version), note(header->delta), note(header->urgent), note(header->offset);
    note(header->length), note(header->kind), note(header->flags), note(header->small);
  }
  report("fields");
}
