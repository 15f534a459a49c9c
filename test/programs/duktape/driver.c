// Runs JavaScript files in Duktape, the engine in Debian's duktape-dev, and gives them `print`.
#include <duktape.h>
#include <stdio.h>
#include <stdlib.h>

static duk_ret_t print(duk_context *context) {
  duk_push_string(context, " ");
  duk_insert(context, 0);
  duk_join(context, duk_get_top(context) - 1);
  puts(duk_safe_to_string(context, -1));
  return 0;
}

int main(int argc, char **argv) {
  static char script[1 << 16];
  duk_context *context = duk_create_heap_default();
  duk_push_c_function(context, print, DUK_VARARGS);
  duk_put_global_string(context, "print");
  for (int index = 1; index < argc; index++) {
    FILE *file = fopen(argv[index], "r");
    if (!file) {
      perror(argv[index]);
      abort();
    }
    size_t length = fread(script, 1, sizeof script, file);
    fclose(file);
    if (duk_peval_lstring(context, script, length) != 0) {
      // Aborting, unlike an exit status, cannot pass for a result on which two builds agree.
      fprintf(stderr, "%s: %s\n", argv[index], duk_safe_to_stacktrace(context, -1));
      abort();
    }
    duk_pop(context);
  }
  duk_destroy_heap(context);
}
