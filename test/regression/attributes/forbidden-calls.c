// A call of a function with the attribute `error` or `warning` is reported, if it is still there.
// RUN: %each-build 0 --version | grep -c Target > %t.builds
// RUN: %each-build 1 -DSIZE=9 -S %s -o %t.s 2>&1 | grep -c "error: 'check' calls 'tooLarge'.*: will not fit" | cmp - %t.builds
// RUN: %each-build 0 -DSIZE=5 -S %s -o %t.s 2>&1 | grep -c "warning: 'check' calls 'nearly'.*: is tight" | cmp - %t.builds
// RUN: %each-build 0 -DSIZE=1 -S %s -o %t.s 2>&1 | count 0
// RUN: not dagwood-cc -DSIZE=5 -Werror -S %s -o %t.s
// RUN: dagwood-cc -DSIZE=5 -Werror -Wno-attribute-warning -S %s -o %t.s 2>&1 | count 0
// RUN: dagwood-cc -DSIZE=5 -w -S %s -o %t.s 2>&1 | count 0
// RUN: dagwood-cc -DSIZE=1 -Wframe-larger-than=500 -S %s -o %t.s 2>&1 | grep "frame of 'check' takes"
void tooLarge(void) __attribute__((error("will not fit")));
void nearly(void) __attribute__((warning("is tight")));

void check(char *unknown) {
  volatile char room[600];
  room[SIZE] = 0;
  if (__builtin_object_size(unknown, 0) < 4)
    tooLarge();
  if (SIZE > 8)
    tooLarge();
  else if (SIZE > 4)
    nearly();
}
