// %ebp is an operand's last resort. A function that was only asked for a frame pointer goes without.
// RUN: dagwood-cc --target=x86 -O2 %s --run 2>&1 | count 0
// RUN: dagwood-cc --target=x86 -O2 -fno-omit-frame-pointer %s --run 2>&1 | grep "'main' has no frame pointer"
volatile int one = 1;

int main(void) {
  int sum = one;
  __asm__("addl %1, %0; addl %2, %0; addl %3, %0; addl %4, %0; addl %5, %0; addl %6, %0"
          : "+&r"(sum) : "r"(one * 2), "r"(one * 3), "r"(one * 4), "r"(one * 5), "r"(one * 6), "r"(one * 7));
  return sum != 28;
}
