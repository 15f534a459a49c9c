; Before version 15, clang passes each label of an `asm goto` as the address of its block.
; RUN: %run-x86 %s
; RUN: dagwood-llc -march=x86 -stop-after=read %s -o %t.ll && %run-x86 %t.ll -O0
define i32 @main() {
  callbr void asm sideeffect "testl $0, $0; jz ${1:l}; jmp ${2:l}", "r,i,i"(i32 5, i8* blockaddress(@main, %zero), i8* blockaddress(@main, %other))
      to label %next [label %zero, label %other]
next:
  ret i32 1
zero:
  ret i32 2
other:
  ret i32 0
}
