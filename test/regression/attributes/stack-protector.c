// An overrun of one byte is caught, in just the functions that each strength covers.
// REQUIRES: clang-19
// RUN: %each-build 134 -fstack-protector -DLOCAL='char local[12]' %s --run
// RUN: %each-build 134 -fstack-protector -DLOCAL='struct { int n; char text[8]; } local' %s --run
// RUN: %each-build 134 -fstack-protector-strong -DLOCAL='int local[1]' %s --run
// RUN: %each-build 134 -fstack-protector-strong -DLOCAL='int local' %s --run
// RUN: %each-build 134 -fstack-protector-all -DLOCAL='char local[12]' %s --run
// RUN: %each-build 0 -fstack-protector-all -DLOCAL='char local[12]' -DEXTRA=0 %s --run
// RUN: dagwood-cc -fstack-protector-all -mstack-protector-guard=global -DLOCAL='char local[12]' \
// RUN:   -mstack-protector-guard-symbol=secret %s --run; test $? = 134

// RUN: checks() { dagwood-cc -O2 -S -o - "$@" %s | grep -c __stack_chk_fail; }
// RUN: test $(checks -fstack-protector -DLOCAL='int local[8]') = 0
// RUN: test $(checks -fstack-protector -DLOCAL='char local[4]') = 0
// RUN: test $(checks -fstack-protector --param ssp-buffer-size=4 -DLOCAL='char local[4]') = 1
// RUN: test $(checks -fstack-protector -DLOCAL='int local[extra + 1]') = 1
// RUN: test $(checks -fstack-protector-strong -DLOCAL='int local[8]') = 1
// RUN: test $(checks -fstack-protector-all -DLOCAL='int local[8]') = 3
#ifndef EXTRA
#define EXTRA (sizeof(long) == 8 ? 8 : 1) // A canary of eight bytes may have padding below it.
#endif

long secret = 0x12345678;
struct Wide { long a, b, c, d, e, f; };

__attribute__((noinline)) void spoil(volatile void *start, unsigned size) {
  for (volatile char *byte = start; size--; ++byte)
    *byte = ~*byte;
}

// A larger local that is no array must not come between the array and the canary.
__attribute__((noinline)) int victim(int extra) {
  volatile struct Wide before, after;
  LOCAL;
  before.a = 1;
  after.a = 2;
  spoil(&local, sizeof local + extra);
  return before.a + after.a - 3;
}

int main(void) { return victim(EXTRA); }
