; What is printed is valid IR, and reads back as itself.
; REQUIRES: clang-19
; RUN: dagwood-llc -march=ppc32 -stop-after=read %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llvm-as %t.ll -o /dev/null
; RUN: dagwood-llc -march=ppc32 -stop-after=read %t.ll -o - | diff %t.ll -

; CHECK: module asm ".globl marker"
module asm ".globl marker"

; CHECK: %inner = type <{ i8, i32 }>
; CHECK: %outer = type { %inner, [2 x ptr] }
%outer = type { %inner, [2 x ptr] }
%inner = type <{ i8, i32 }>
$shared = comdat any

; CHECK: @text = private unnamed_addr constant [4 x i8] c"a\22\5C\00", align 1
@text = private unnamed_addr constant [4 x i8] c"a\22\\\00", align 1
; CHECK: @mixed = internal global [3 x i16] [i16 1, i16 -2, i16 undef], section ".data.x"
@mixed = internal global [3 x i16] [i16 1, i16 65534, i16 poison], section ".data.x"
; CHECK: @zeros = common global %outer zeroinitializer
@zeros = common global %outer { %inner <{ i8 0, i32 0 }>, [2 x ptr] [ptr null, ptr null] }
; CHECK: @shared = linkonce_odr hidden global i128 -170141183460469231731687303715884105728, comdat($shared)
@shared = linkonce_odr hidden global i128 170141183460469231731687303715884105728, comdat
; CHECK: @other = weak alias i8, ptr getelementptr (i8, ptr @text, i32 1)
@other = weak alias i8, getelementptr inbounds (i8, ptr @text, i32 1)

; CHECK:      define signext i8 @f(ptr byval(%outer) align 8 %p, i8 zeroext %x) {
; CHECK:        %slot = alloca i64, i32 2, align 16
; CHECK-NEXT:   %field = getelementptr inbounds %outer, ptr %p, i32 0, i32 1, i8 %x
; CHECK-NEXT:   %old = load volatile i8, ptr %field, align 1
; CHECK-NEXT:   %sum = add nuw nsw i8 %old, -1
; CHECK-NEXT:   %pair = insertvalue { i8, i1 } undef, i8 %sum, 0
; CHECK-NEXT:   %n = tail call i32 (ptr, ...) @log(ptr @text, i8 signext %sum) cold
; CHECK:        %merged = phi i8 [ %x, %entry ], [ %x, %entry ], [ 0, %one ]
define signext i8 @f(ptr byval(%outer) align 8 %p, i8 zeroext %x) {
entry:
  %slot = alloca i64, i32 2, align 16
  %field = getelementptr inbounds %outer, ptr %p, i32 0, i32 1, i8 %x
  %old = load volatile i8, ptr %field
  %sum = add nsw nuw i8 %old, 255
  %pair = insertvalue { i8, i1 } undef, i8 %sum, 0
  %n = tail call i32 (ptr, ...) @log(ptr @text, i8 signext %sum)
  switch i8 %sum, label %done [ i8 1, label %one  i8 2, label %done ]
one:
  br label %done
done:
  %merged = phi i8 [ %x, %entry ], [ %x, %entry ], [ 0, %one ]
  ret i8 %merged
}

declare i32 @log(ptr, ...) #0
attributes #0 = { cold }
