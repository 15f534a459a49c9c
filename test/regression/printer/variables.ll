; Each kind of initializer, in its section, with zeros counted and not listed.
; RUN: dagwood-llc -march=ppc32 %s -o - | FileCheck %s --check-prefixes=CHECK,BIG
; RUN: dagwood-llc -march=x86 %s -o - | FileCheck %s --check-prefixes=CHECK,LITTLE # ch08

; CHECK: .weak absent
@absent = extern_weak global i32

; CHECK: .data
; CHECK-NEXT: .globl padded
; CHECK: padded:
; CHECK-NEXT: .byte -1
; CHECK-NEXT: .zero 3
; CHECK-NEXT: .long padded+4
; CHECK-NEXT: .short 1, 2
; CHECK-NEXT: .zero 4
; CHECK-NEXT: .size padded, 16
@padded = global { i8, ptr, [4 x i16] } { i8 255, ptr getelementptr (i8, ptr @padded, i32 4), [4 x i16] [i16 1, i16 2, i16 0, i16 0] }

; CHECK: odd:
; BIG-NEXT: .byte 1
; LITTLE-NEXT: .byte 3
; CHECK-NEXT: .byte 2
; BIG-NEXT: .byte 3
; LITTLE-NEXT: .byte 1
; CHECK-NEXT: .zero 1
@odd = global i24 66051

; CHECK: .section .bss,"aw",@nobits
; CHECK-NEXT: .weak huge
; CHECK-NEXT: .hidden huge
; CHECK: .zero 400000000
@huge = weak hidden global [100000000 x i32] zeroinitializer

; CHECK: .comm shared, 4, 8
@shared = common global i32 0, align 8

; CHECK: .section .rodata.str1.1,"aMS",@progbits,1
; CHECK: .asciz "a\"\\\n\3771"
@text = private unnamed_addr constant [7 x i8] c"a\22\5C\0A\FF1\00", align 1

; The linker would cut this one at its first zero.
; CHECK: .section .rodata,"a",@progbits
; CHECK: .asciz "a\000b"
@two = private unnamed_addr constant [4 x i8] c"a\00b\00", align 1

; CHECK: .section ".note.GNU-stack"
