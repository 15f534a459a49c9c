// Under -fexceptions, C's cleanups run when a thread is cancelled or exits, innermost first.
// RUN: %each-build 0 -fexceptions -pthread %s --run
#include <pthread.h>
#include <string.h>

static char log[8];

static void note(char *letter) { log[strlen(log)] = *letter; }
static void noteHandler(void *letter) { note(letter); }

__attribute__((noinline)) static void wait(int exits) {
  __attribute__((cleanup(note))) char inner = 'a';
  if (exits)
    pthread_exit(log);
  for (;;)
    pthread_testcancel();
}

static void *work(void *exits) {
  __attribute__((cleanup(note))) char outer = 'c';
  pthread_cleanup_push(noteHandler, "b");
  wait(exits != 0);
  pthread_cleanup_pop(0);
  return 0;
}

int main(void) {
  pthread_t thread;
  void *cancelled, *exited;
  pthread_create(&thread, 0, work, 0);
  pthread_cancel(thread);
  pthread_join(thread, &cancelled);
  pthread_create(&thread, 0, work, log);
  pthread_join(thread, &exited);
  return cancelled != PTHREAD_CANCELED || exited != log || strcmp(log, "abcabc");
}
