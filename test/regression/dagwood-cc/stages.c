// Each of -E, -S and -c stops where cc does, names its output as cc does, and leaves nothing else.
// RUN: rm -rf %t && mkdir -p %t/tmp '%t/a földer' && cd %t && cp %s 'a földer/my file.c'
// RUN: export TMPDIR=%t/tmp
// RUN: dagwood-cc -E -DSTATUS=41+1 'a földer/my file.c' | FileCheck %s --check-prefix=TEXT
// RUN: dagwood-cc -S -D STATUS=42 'a földer/my file.c'
// RUN: dagwood-cc -c 'my file.s'
// RUN: dagwood-cc 'my file.o'
// RUN: ls | FileCheck %s --check-prefix=FILES --match-full-lines
// RUN: dagwood-cc 'my file.o' --run; test $? = 42
// RUN: dagwood-cc -DSTATUS=7 -O2 -xc - --run < %s; test $? = 7
// RUN: dagwood-cc -DSTATUS=9 -S -emit-llvm %s && dagwood-cc stages.ll --run; test $? = 9
// RUN: dagwood-cc -DSTATUS=8 -c -emit-llvm %s && dagwood-cc stages.bc --run; test $? = 8
// RUN: ls tmp | count 0

// TEXT: return 41+1;
// FILES:      a földer
// FILES-NEXT: a.out
// FILES-NEXT: my file.o
// FILES-NEXT: my file.s
// FILES-NEXT: tmp
int main(void) { return STATUS; }
