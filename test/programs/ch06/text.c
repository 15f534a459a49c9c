// Byte-at-a-time work: a checksum, base 64, edit distance and pattern matching.
#include "../support.h"

const char *verse = "The legalizer promotes what is narrow and expands what is wide.";

OPAQUE unsigned short crc16(const unsigned char *text) {
  unsigned short crc = 0xffff;
  for (; *text; text++) {
    crc ^= *text << 8;
    for (int bit = 0; bit < 8; bit++)
      crc = crc & 0x8000 ? crc << 1 ^ 0x1021 : crc << 1;
  }
  return crc;
}

OPAQUE void base64(const unsigned char *in) {
  for (; in[0] && in[1] && in[2]; in += 3)
    for (int shift = 18; shift >= 0; shift -= 6) {
      unsigned char six = (in[0] << 16 | in[1] << 8 | in[2]) >> shift & 63;
      putchar(six < 26 ? 'A' + six : six < 52 ? 'a' + six - 26 : six < 62 ? six - 4 : '+');
    }
  putchar('\n');
}

OPAQUE int distance(const char *a, const char *b) {
  unsigned char row[80];
  int length = 0;
  for (row[0] = 0; b[length]; length++)
    row[length + 1] = length + 1;
  for (; *a; a++) {
    unsigned char diagonal = row[0]++;
    for (int j = 1; j <= length; j++) {
      unsigned char best = diagonal + (*a != b[j - 1]);
      diagonal = row[j];
      if (row[j] < best)
        best = row[j] + 1;
      row[j] = row[j - 1] < best ? row[j - 1] + 1 : best;
    }
  }
  return row[length];
}

OPAQUE _Bool matches(const char *pattern, const char *text) {
  if (*pattern == '*')
    return matches(pattern + 1, text) || (*text && matches(pattern, text + 1));
  if (!*pattern || !*text)
    return *pattern == *text;
  return (*pattern == '?' || *pattern == *text) && matches(pattern + 1, text + 1);
}

int main(void) {
  base64((const unsigned char *)verse);
  printf("%04x %d\n", crc16((const unsigned char *)verse), distance(verse, "promote and expand"));
  printf("%d %d\n", matches("The*wh?t*wide.", verse), matches("*narrow*narrow*", verse));
}
