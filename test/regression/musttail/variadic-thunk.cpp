// The thunk of a variadic virtual function hands on every register and the stack as they came.
// REQUIRES: clang-19
// RUN: %each-build 0 %s --run
// RUN: %each-build 0 %s --run -fPIC -pie -finstrument-functions
// RUN: dagwood-cc --target=x86-64 -O2 -S -emit-llvm %s -o %t.ll
// RUN: dagwood-llc -stop-after=read %t.ll -o - | llvm-as -o /dev/null
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct First {
  virtual void unused() {}
};
struct Log {
  virtual int print(const char *format, ...) = 0;
};
struct Both : First, Log {
  int print(const char *format, ...) override;
  char text[100];
};

int Both::print(const char *format, ...) {
  va_list list;
  va_start(list, format);
  int count = vsnprintf(text, sizeof text, format, list);
  va_end(list);
  return count;
}

int main() {
  Both both;
  Log *volatile log = &both;
  log->print("%d%g%d%g%d%g%d%g%d%g%d%g%d%g%d%g%lld%g%s", 1, 2., 3, 4., 5, 6., 7, 8., 9, 0., 1, 2., 3,
             4., 5, 6., 7LL, 8., "!");
  return strcmp(both.text, "123456789012345678!") != 0;
}
