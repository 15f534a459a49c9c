; ctpop, ctlz and cttz work at every width, and for 0.
; RUN: dagwood-llc -march=ppc32 -O0 -stats %s -o /dev/null 2>&1 | FileCheck %s
; RUN: dagwood-llc -march=x86 -O0 -stats %s -o /dev/null 2>&1 | FileCheck %s # ch08
; RUN: %run-ppc %s %S/Inputs/expand-bit-count.c
; RUN: %run-x86 %s %S/Inputs/expand-bit-count.c # ch08

; CHECK: expand-bit-count
; CHECK: promote-bit-count

define void @count1(i64 %low, i64 %high) {
  %x = trunc i64 %low to i1
  %ones = call i1 @llvm.ctpop.i1(i1 %x)
  %ones.word = zext i1 %ones to i32
  %leading = call i1 @llvm.ctlz.i1(i1 %x, i1 false)
  %leading.word = zext i1 %leading to i32
  %trailing = call i1 @llvm.cttz.i1(i1 %x, i1 false)
  %trailing.word = zext i1 %trailing to i32
  call void @report(i32 %ones.word, i32 %leading.word, i32 %trailing.word)
  ret void
}

define void @count8(i64 %low, i64 %high) {
  %x = trunc i64 %low to i8
  %ones = call i8 @llvm.ctpop.i8(i8 %x)
  %ones.word = zext i8 %ones to i32
  %leading = call i8 @llvm.ctlz.i8(i8 %x, i1 false)
  %leading.word = zext i8 %leading to i32
  %trailing = call i8 @llvm.cttz.i8(i8 %x, i1 false)
  %trailing.word = zext i8 %trailing to i32
  call void @report(i32 %ones.word, i32 %leading.word, i32 %trailing.word)
  ret void
}

define void @count16(i64 %low, i64 %high) {
  %x = trunc i64 %low to i16
  %ones = call i16 @llvm.ctpop.i16(i16 %x)
  %ones.word = zext i16 %ones to i32
  %leading = call i16 @llvm.ctlz.i16(i16 %x, i1 false)
  %leading.word = zext i16 %leading to i32
  %trailing = call i16 @llvm.cttz.i16(i16 %x, i1 false)
  %trailing.word = zext i16 %trailing to i32
  call void @report(i32 %ones.word, i32 %leading.word, i32 %trailing.word)
  ret void
}

define void @count24(i64 %low, i64 %high) {
  %x = trunc i64 %low to i24
  %ones = call i24 @llvm.ctpop.i24(i24 %x)
  %ones.word = zext i24 %ones to i32
  %leading = call i24 @llvm.ctlz.i24(i24 %x, i1 false)
  %leading.word = zext i24 %leading to i32
  %trailing = call i24 @llvm.cttz.i24(i24 %x, i1 false)
  %trailing.word = zext i24 %trailing to i32
  call void @report(i32 %ones.word, i32 %leading.word, i32 %trailing.word)
  ret void
}

define void @count32(i64 %low, i64 %high) {
  %x = trunc i64 %low to i32
  %ones = call i32 @llvm.ctpop.i32(i32 %x)
  %leading = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %trailing = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  call void @report(i32 %ones, i32 %leading, i32 %trailing)
  ret void
}

define void @count33(i64 %low, i64 %high) {
  %x = trunc i64 %low to i33
  %ones = call i33 @llvm.ctpop.i33(i33 %x)
  %ones.word = trunc i33 %ones to i32
  %leading = call i33 @llvm.ctlz.i33(i33 %x, i1 false)
  %leading.word = trunc i33 %leading to i32
  %trailing = call i33 @llvm.cttz.i33(i33 %x, i1 false)
  %trailing.word = trunc i33 %trailing to i32
  call void @report(i32 %ones.word, i32 %leading.word, i32 %trailing.word)
  ret void
}

define void @count64(i64 %low, i64 %high) {
  %ones = call i64 @llvm.ctpop.i64(i64 %low)
  %ones.word = trunc i64 %ones to i32
  %leading = call i64 @llvm.ctlz.i64(i64 %low, i1 false)
  %leading.word = trunc i64 %leading to i32
  %trailing = call i64 @llvm.cttz.i64(i64 %low, i1 false)
  %trailing.word = trunc i64 %trailing to i32
  call void @report(i32 %ones.word, i32 %leading.word, i32 %trailing.word)
  ret void
}

define void @count128(i64 %low, i64 %high) {
  %top = zext i64 %high to i128
  %up = shl i128 %top, 64
  %bottom = zext i64 %low to i128
  %x = or i128 %up, %bottom
  %ones = call i128 @llvm.ctpop.i128(i128 %x)
  %ones.word = trunc i128 %ones to i32
  %leading = call i128 @llvm.ctlz.i128(i128 %x, i1 false)
  %leading.word = trunc i128 %leading to i32
  %trailing = call i128 @llvm.cttz.i128(i128 %x, i1 false)
  %trailing.word = trunc i128 %trailing to i32
  call void @report(i32 %ones.word, i32 %leading.word, i32 %trailing.word)
  ret void
}

declare void @report(i32, i32, i32)
