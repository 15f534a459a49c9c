// Loads the library that its first argument names, and gives the others to that one's `start`.
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char **argv) {
  void *library = dlopen(argv[1], RTLD_LAZY);
  int (*start)(int, char **) = library ? (int (*)(int, char **))dlsym(library, "start") : 0;
  if (!start) {
    fprintf(stderr, "%s\n", dlerror());
    return 1;
  }
  return start(argc - 1, argv + 1);
}
