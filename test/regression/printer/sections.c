// Aliases, named sections, and constructors in order of priority.
// RUN: dagwood-cc --target=ppc32 -O2 %s --run | FileCheck %s
// RUN: dagwood-cc --target=x86 -O2 %s --run | FileCheck %s
#include <stdio.h>

// A variable of zeros takes room in a section of its own choosing.
__attribute__((section("both"), used)) int one = 1;
__attribute__((section("both"), used)) int zero;
extern int __start_both[], __stop_both[];

__attribute__((section(".text.elsewhere"), noinline)) void say(const char *text) { puts(text); }
void speak(const char *) __attribute__((weak, alias("say")));

__attribute__((constructor)) static void plain(void) { say("plain"); }
__attribute__((constructor(2000))) static void second(void) { say("second"); }
__attribute__((constructor(300))) static void first(void) { say("first"); }
__attribute__((destructor)) static void last(void) { speak("last"); }

// CHECK: first
// CHECK-NEXT: second
// CHECK-NEXT: plain
// CHECK-NEXT: 2 6
// CHECK-NEXT: last
int main(void) {
  *(volatile int *)&zero = 5;
  printf("%d %d\n", (int)(__stop_both - __start_both), __start_both[0] + __start_both[1]);
}
