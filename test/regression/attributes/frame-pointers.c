// With frame pointers, the frames form a list that the builtins can walk, as perf does.
// RUN: %each-build 0 -fno-omit-frame-pointer -w %s --run
// RUN: dagwood-cc --target=x86 -O2 -S -w -fno-omit-frame-pointer %s -o - | FileCheck %s --check-prefix=ALL
// RUN: dagwood-cc --target=x86 -O2 -S -w -fno-omit-frame-pointer -momit-leaf-frame-pointer %s -o - \
// RUN:   | FileCheck %s --check-prefix=NONLEAF

// ALL-LABEL: leaf:
// ALL: pushl %ebp
// ALL: movl %esp, %ebp
// ALL: retl
// NONLEAF-LABEL: leaf:
// NONLEAF-NOT: %ebp
// NONLEAF: retl
int leaf(int x) { return x + 1; }

void *outerFrame, *outerReturn;
volatile int size = 40;

__attribute__((noinline)) int inner(void) {
  void **link = __builtin_frame_address(0);
  return *(void **)*link != outerFrame || __builtin_frame_address(2) != outerFrame ||
         __builtin_return_address(2) != outerReturn;
}

// It does not look at its own frame, which is no reason to leave it out of the list.
__attribute__((noinline)) int middle(void) { return inner() + size - 40; }

int main(void) {
  outerFrame = __builtin_frame_address(0);
  outerReturn = __builtin_return_address(0);
  return middle();
}
