// Runs each generated call in a process of its own, so that a crash spoils only its own line.
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

extern void (*const callers[])(void);
int wrongPart;

// The callers keep these in registers, which the callee has to preserve.
volatile int keptIntegers[4] = {11, 22, 33, 44};
volatile double keptReals[2] = {5.5, 6.5};

int main(void) {
  for (int index = 0; callers[index]; index++) {
    fflush(stdout);
    if (fork() == 0) {
      callers[index]();
      _exit(wrongPart);
    }
    int status;
    wait(&status);
    printf("%d\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
  }
}
