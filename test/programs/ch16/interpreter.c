// One bytecode program, run by a jump table and by computed goto.
#include "../wide.h"

enum { Push, Load, Store, Add, Multiply, Remainder, Less, JumpIf, Note, Halt };
const int code[] = {Push, 1, Store, 1,
                    Load, 1, Push, 48271, Multiply, Push, 2147483647, Remainder, Store, 1,
                    Load, 1, Note, Load, 0, Push, 1, Add, Store, 0,
                    Load, 0, Push, 500, Less, JumpIf, 4, Halt};

#define STATE long long stack[8], *top = stack, variables[2] = {0};
#define INSTRUCTIONS(on, next)                                                                     \
  on(Push) *++top = *pc++; next;                                                                   \
  on(Load) *++top = variables[*pc++]; next;                                                        \
  on(Store) variables[*pc++] = *top--; next;                                                       \
  on(Add) top--, top[0] += top[1]; next;                                                           \
  on(Multiply) top--, top[0] *= top[1]; next;                                                      \
  on(Remainder) top--, top[0] %= top[1]; next;                                                     \
  on(Less) top--, top[0] = top[0] < top[1]; next;                                                  \
  on(JumpIf) pc = *top-- ? code + *pc : pc + 1; next;                                              \
  on(Note) noteWide(*top--); next;                                                                 \
  on(Halt) return;
#define CASE(name) case name:
#define LABEL(name) do##name:

OPAQUE void switched(const int *pc) {
  STATE
  for (;;)
    switch (*pc++) { INSTRUCTIONS(CASE, break) }
}

OPAQUE void threaded(const int *pc) {
  static void *const labels[] = {&&doPush, &&doLoad, &&doStore, &&doAdd, &&doMultiply,
                                 &&doRemainder, &&doLess, &&doJumpIf, &&doNote, &&doHalt};
  STATE
  goto *labels[*pc++];
  INSTRUCTIONS(LABEL, goto *labels[*pc++])
}

int main(void) {
  switched(code), report("switch");
  threaded(code), report("computed goto");
}
