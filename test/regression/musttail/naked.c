// A naked function is its assembly and nothing else, whatever the flags ask of other functions.
// REQUIRES: clang-19
// RUN: %each-build 42 %s --run
// RUN: %each-build 42 %s --run -fPIE -pie -fstack-protector-all -fno-omit-frame-pointer \
// RUN:   -finstrument-functions
// RUN: dagwood-cc --target=x86-64 -S -fstack-protector-all %s -o - | FileCheck %s
// CHECK:      subtract:
// CHECK-NEXT: .cfi_startproc
// CHECK-NEXT: # inline assembly
// CHECK-NEXT: movl %edi, %eax
// CHECK:      ret
// CHECK-NEXT: # end of inline assembly
// CHECK-NEXT: .cfi_endproc

__attribute__((naked)) int subtract(int a, int b) {
#if defined __powerpc__
  __asm__("subf 3, 4, 3\naddi 3, 3, %0\nblr" : : "i"(2));
#elif defined __x86_64__
  __asm__("movl %%edi, %%eax\nsubl %%esi, %%eax\naddl %0, %%eax\nret" : : "i"(2) : "rbx");
#else
  __asm__("movl 4(%%esp), %%eax\nsubl 8(%%esp), %%eax\naddl %0, %%eax\nret" : : "i"(2) : "ebx");
#endif
}

int main(void) { return subtract(50, 10); }
