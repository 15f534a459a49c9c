int plain(int, int), swappedAdd(int, int), swappedOr(int, int), swappedBoth(int, int);
int shared(int, int, int *), otherRight(int, int, int), otherLeft(int, int, int), withXor(int, int);

int main(void) {
  int x = 12, y = 10, z = 65, both = 0;
  return plain(x, y) != 22 || swappedAdd(x, y) != 22 || swappedOr(x, y) != 22 ||
         swappedBoth(x, y) != 22 || shared(x, y, &both) != 22 || both != 8 ||
         otherRight(x, y, z) != (x & y) + (x | z) || otherLeft(x, y, z) != (x & y) + (z | y) ||
         withXor(x, y) != (x & y) + (x ^ y);
}
