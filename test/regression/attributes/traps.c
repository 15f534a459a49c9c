// RUN: %each-build 0 -ftrap-function=stop -ftrapv -DSTOP='__builtin_trap()' %s --run
// RUN: %each-build 0 -ftrap-function=stop -ftrapv -DSTOP='largest += count' %s --run
// After a breakpoint, the program goes on.
// RUN: dagwood-cc -O2 -DSTOP='__builtin_debugtrap()' %s --run; test $? = 6
#include <signal.h>
#include <unistd.h>

volatile int largest = __INT_MAX__, caught;
void stop(void) { _exit(0); }
static void note(int number) { caught = number; }

int main(int count, char **words) {
  signal(SIGTRAP, note);
  STOP;
  return caught + 1;
}
