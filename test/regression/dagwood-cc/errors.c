// A refusal names its cause and the way out. Bad usage exits with 2, and bad input with 1.
// RUN: rm -rf %t && mkdir %t && cd %t && cp %s in.c && touch in.h
// RUN: refused() { status=$1; shift; "$@" 2>> log; test $? = $status; }
// RUN: refused 2 dagwood-cc
// CHECK: no input files
// RUN: refused 2 dagwood-cc --target=arm in.c
// CHECK: unknown target 'arm'; choose ppc32
// RUN: refused 2 dagwood-cc in.c -o
// CHECK: -o needs a value
// RUN: refused 2 dagwood-cc -c in.c %s -o both.o
// CHECK: only one file
// RUN: refused 1 dagwood-cc absent.c
// CHECK: absent.c: no such file
// RUN: refused 1 dagwood-cc -S in.c -o ./in.c && cmp in.c %s
// CHECK: would overwrite this input
// RUN: refused 1 dagwood-cc in.c in.h
// CHECK: in.h: a header is not compiled by itself
// RUN: refused 1 dagwood-cc -c -Dmain= in.c && test ! -e in.o
// CHECK: in.c:{{[0-9]+}}:{{[0-9]+}}: error:
// RUN: refused 1 env PATH=%t "$(type -P 'dagwood-cc')" -c in.c
// CHECK: cannot find clang-19; on Debian, run: apt-get install clang-19
// RUN: FileCheck %s < log
int main(void) { return 0; }
