volatile unsigned dividend = 3435973841;

__attribute__((noinline)) unsigned third(unsigned x) { return x / 3; }
__attribute__((noinline)) unsigned fifth(unsigned x) { return x / 5; }
__attribute__((noinline)) unsigned seventh(unsigned x) { return x / 7; }
__attribute__((noinline)) unsigned ninth(unsigned x) { return x / 9; }
__attribute__((noinline)) unsigned tenth(unsigned x) { return x / 10; }

int main(void) {
  return third(dividend) != 1145324613 || fifth(dividend) != 687194768 ||
         seventh(dividend) != 490853405 || ninth(dividend) != 381774871 ||
         tenth(dividend) != 343597384;
}
