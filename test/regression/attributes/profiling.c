// gprof learns who called whom, and the hooks of -finstrument-functions run.
// REQUIRES: clang-19
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: for flags in '--target=ppc32 -O0' '--target=ppc32 -O2' '-O0' '-O2' '-O2 -mfentry'; do \
// RUN:   case $flags in *ppc32*) gprof=powerpc-linux-gnu-gprof;; *) gprof=i686-linux-gnu-gprof;; esac; \
// RUN:   rm -f gmon.out; dagwood-cc $flags -pg %s -o program --run || exit 1; \
// RUN:   $gprof -b -q program | grep -E '12/12 +outer' || exit 1; done
// RUN: %each-build 0 -finstrument-functions-after-inlining -DHOOKS=14 %s --run
// RUN: %each-build 0 -finstrument-functions -DHOOKS=14 %s --run
volatile int entries, exits, innerEntries;

__attribute__((noinline)) double inner(int a, double b) { return a + b + 0 * entries; }

__attribute__((noinline)) double outer(int count) {
  double sum = 0;
#pragma nounroll
  for (int i = 0; i < count; ++i)
    sum = inner(i, sum);
  return sum;
}

#define HOOK __attribute__((no_instrument_function)) void
HOOK __cyg_profile_func_enter(void *function, void *site) {
  ++entries;
  innerEntries += function == inner && site;
}
HOOK __cyg_profile_func_exit(void *function, void *site) { ++exits; }

int main(int count, char **words) {
  if (outer(11 + count) != 66)
    return 1;
#ifdef HOOKS
  return entries != HOOKS || exits != HOOKS - 1 || innerEntries != 12;
#endif
}
