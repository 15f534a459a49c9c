// The operands of these builtins are not evaluated, so a null pointer in one does no harm.
// RUN: %each-build 0 %s --run
typedef int Four __attribute__((vector_size(16)));
struct Link {
  int number;
  double weight;
  long double wide;
  Four lanes;
  struct Link *next;
};
struct Link *volatile nowhere;

int main(void) {
  struct Link *link = nowhere;
  int kept = 7, either = link == 0;
  __builtin_assume(link->number * 0 == 0);
  int constants = __builtin_constant_p(link->number) +
                  __builtin_constant_p(100 / link->next->number + kept) +
                  __builtin_constant_p(link->weight * link->weight + 1) +
                  __builtin_constant_p(__builtin_fabsl(link->wide)) +
                  __builtin_constant_p((link->lanes + link->lanes)[2]) +
                  __builtin_constant_p(either ? link->number : link->next->number) +
                  __builtin_constant_p(__builtin_object_size(link->next, 0) + link->number);
  return constants != 0 || __builtin_object_size(link->next->next, 2) != 0 || kept != 7;
}
