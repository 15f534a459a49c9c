int sum(int, int), twoSlots(void);
unsigned char bytes(unsigned char, unsigned char);
long long wide(long long, long long);

int main(void) {
  return sum(15, 5) != 42 || bytes(200, 100) != 44 || wide(0xFFFFFFFF, 1) != 0x100000000 ||
         twoSlots() != 0;
}
