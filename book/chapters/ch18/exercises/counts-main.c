#include <pthread.h>
#include <stdio.h>

int both(void), seldom(int), either(int, int (*)(void));

static void *count(void *unused) {
  printf("%d", both());
  printf(" %d", seldom(7));
  printf(" %d", seldom(-1));
  printf(" %d", either(1, both));
  printf(" %d\n", either(0, both));
  return unused;
}

int main(void) {
  pthread_t thread;
  count(0);
  pthread_create(&thread, 0, count, 0);
  pthread_join(thread, 0);
}
