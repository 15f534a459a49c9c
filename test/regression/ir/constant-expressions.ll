; An expression that is a symbol plus an offset stays. Any other becomes instructions.
; RUN: dagwood-llc -march=ppc32 -stop-after=read %s -o - | FileCheck %s

@a = global [4 x i32] zeroinitializer
@b = global i32 0
; CHECK: @size = global i32 16
@size = global i32 ptrtoint (ptr getelementptr ([4 x i32], ptr null, i32 1) to i32)
; CHECK: @inside = global i32 8
@inside = global i32 sub (i32 ptrtoint (ptr getelementptr (i32, ptr @a, i32 2) to i32), i32 ptrtoint (ptr @a to i32))

; CHECK:      entry:
; CHECK-NEXT:   store i32 add (i32 ptrtoint (ptr @a to i32), i32 4), ptr @b
; CHECK-NEXT:   [[WIDE:%t[0-9]+]] = ptrtoint ptr @a to i64
; CHECK-NEXT:   store i64 [[WIDE]], ptr @a
; CHECK-NEXT:   [[GAP:%t[0-9]+]] = sub i32 ptrtoint (ptr @a to i32), ptrtoint (ptr @b to i32)
; CHECK-NEXT:   br label %next
; CHECK:        %gap = phi i32 [ [[GAP]], %entry ]
define i32 @f() {
entry:
  store i32 add (i32 ptrtoint (ptr @a to i32), i32 4), ptr @b
  store i64 ptrtoint (ptr @a to i64), ptr @a
  br label %next
next:
  %gap = phi i32 [ sub (i32 ptrtoint (ptr @a to i32), i32 ptrtoint (ptr @b to i32)), %entry ]
  ret i32 %gap
}
