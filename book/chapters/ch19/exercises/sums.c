// Sums with 2^31 and its neighbours, for 4.test. The program gives 0 if all are right.
#define APART __attribute__((noinline))

APART long large(long x) { return x + 0x80000000; }
APART long larger(long x) { return x + 0x80000001; }
APART long negative(long x) { return x - 0x80000000L; }
APART unsigned __int128 wide(unsigned __int128 x) { return x + 0x80000000; }

volatile long five = 5;

int main(void) {
  if (large(five) != 0x80000005 || larger(five) != 0x80000006 || negative(five) != -0x7FFFFFFB)
    return 1;
  if (wide(five) != 0x80000005)
    return 2;
  return wide((unsigned long)-five) >> 64 == 1 ? 0 : 3;
}
